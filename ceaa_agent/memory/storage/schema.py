"""The tables as they are now. A change here needs a new file in migrations/versions."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


def _memory_row() -> sa.Column[int]:
    parent = sa.ForeignKey("memories.row", ondelete="CASCADE")
    return sa.Column("row", sa.Integer, parent, primary_key=True)


memories = sa.Table(
    "memories",
    metadata,
    sa.Column("row", sa.Integer, primary_key=True),
    *map(_text, ("id", "user", "scope", "type", "name", "text", "words")),
    *map(_text, ("session", "task_id", "turn_id")),
    _text("audience"),  # the user, or empty if all users may know it
    _text("context"),  # what the text alone does not say: a heading, or what it corrects
    _text("overrides"),  # the id of the lasting memory that a temporary one hides
    _text("encoder"),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("current", sa.Boolean, nullable=False),
    sa.Column("stamp", sa.Float, nullable=False),
    sa.Column("valid_until", sa.Float, nullable=False),
    sa.Column("shared", sa.Boolean, nullable=False),
    sa.Column("shareable", sa.Boolean, nullable=False),
    sa.Column("doubts", sa.Integer, nullable=False),
    sa.Column("attachments", sa.JSON, nullable=False),
    sa.Column("sealed", sa.LargeBinary),
    sa.Column("signature", sa.LargeBinary),  # the signs of the vector, for a quick first pass
    sa.Column("vector", sa.LargeBinary),
    sa.Column("role", sa.Text, nullable=False, server_default=""),  # that alone it is shared with
    sa.Index("memories_for_role", "role", "current"),
    sa.Index("memories_version", "id", "version", unique=True),
    sa.Index("memories_one_current", "id", unique=True, sqlite_where=sa.text("current")),
    sa.Index("memories_of_user", "user", "type", "stamp"),
    sa.Index("memories_for_audience", "audience", "current", "signature"),
    sa.Index("memories_lapsing", "current", "valid_until"),
    sa.Index("memories_by_encoder", "encoder"),
    sqlite_autoincrement=True,
)
# An asset that a backend returned is a resource too, but in nobody's words.
IS_PASSAGE = sa.and_(memories.c.type == "resource", memories.c.words != "")


def is_sealed_passage(row: Any) -> Any:
    """Of an entry, or as SQL of the columns. A sealed routine has a name too, but also a turn."""
    return (row.type == "vault") & (row.turn_id == "") & (row.name != "")


IS_OF_A_DOCUMENT = sa.or_(IS_PASSAGE, is_sealed_passage(memories.c))
terms = sa.Table(
    "terms",
    metadata,
    sa.Column("audience", sa.Text, primary_key=True),
    sa.Column("term", sa.Text, primary_key=True),
    _memory_row(),
    sa.Index("terms_of_row", "row"),
    sqlite_with_rowid=False,
)
links = sa.Table("links", metadata, _memory_row(), sa.Column("link", sa.Text, primary_key=True))
extraction_queue = sa.Table("extraction_queue", metadata, _memory_row())
mentions = sa.Table(  # the turns that wrote or cited a memory, and the tasks that use it
    "mentions",
    metadata,
    sa.Column("memory_id", sa.Text, primary_key=True),
    sa.Column("turn_id", sa.Text, primary_key=True),
    sa.Index("mentions_in_turn", "turn_id"),
)
receipts = sa.Table(  # what a turn changed
    "receipts",
    metadata,
    sa.Column("row", sa.Integer, primary_key=True),
    *map(_text, ("turn_id", "user", "session", "operation", "opening")),
    sa.Column("stamp", sa.Float, nullable=False),
    sa.Column("versions", sa.JSON, nullable=False),
    sa.Index("receipts_of_conversation", "user", "session"),
    sa.Index("receipts_of_turn", "turn_id", "user", "session"),
)
questions = sa.Table(  # what forgetting has asked about
    "questions",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    *map(_text, ("user", "asked")),
    sa.Column("stamp", sa.Float, nullable=False),
    sa.Column("memory_ids", sa.JSON, nullable=False),
)


def _journal(name: str, *columns: sa.Column[int] | sa.Column[bool]) -> sa.Table:
    """Rows that hold users' words as a JSON body, with the terms by which forgetting finds them."""
    return sa.Table(
        name,
        metadata,
        sa.Column("row", sa.Integer, primary_key=True),
        *map(_text, ("id", "user", "session")),
        sa.Column("stamp", sa.Float, nullable=False),
        *columns,
        *map(_text, ("terms", "body")),
        sa.Index(f"{name}_id", "id", unique=True),
        sa.Index(f"{name}_of_user", "user", *columns),
    )


transcript = _journal("transcript", sa.Column("summarised", sa.Boolean, nullable=False))
tasks = _journal("tasks", sa.Column("ended", sa.Boolean, nullable=False))
turn_queue = sa.Table(  # turns that may hold a fact in passing
    "turn_queue",
    metadata,
    sa.Column("id", sa.Text, sa.ForeignKey("transcript.id", ondelete="CASCADE"), primary_key=True),
)
traces = _journal("traces", sa.Column("size", sa.Integer, nullable=False))
