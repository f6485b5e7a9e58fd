"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "memories",
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("scope", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("session", sa.Text(), nullable=False),
        sa.Column("task_id", sa.Text(), nullable=False),
        sa.Column("turn_id", sa.Text(), nullable=False),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.Column("context", sa.Text(), nullable=False),
        sa.Column("overrides", sa.Text(), nullable=False),
        sa.Column("encoder", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("current", sa.Boolean(), nullable=False),
        sa.Column("stamp", sa.Float(), nullable=False),
        sa.Column("valid_until", sa.Float(), nullable=False),
        sa.Column("shared", sa.Boolean(), nullable=False),
        sa.Column("shareable", sa.Boolean(), nullable=False),
        sa.Column("doubts", sa.Integer(), nullable=False),
        sa.Column("attachments", sa.JSON(), nullable=False),
        sa.Column("sealed", sa.LargeBinary(), nullable=True),
        sa.Column("signature", sa.LargeBinary(), nullable=True),
        sa.Column("vector", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("row"),
        sqlite_autoincrement=True,
    )
    op.create_index("memories_by_encoder", "memories", ["encoder"], unique=False)
    op.create_index(
        "memories_for_audience", "memories", ["audience", "current", "signature"], unique=False
    )
    op.create_index("memories_lapsing", "memories", ["current", "valid_until"], unique=False)
    op.create_index("memories_of_user", "memories", ["user", "type", "stamp"], unique=False)
    op.create_index(
        "memories_one_current", "memories", ["id"], unique=True, sqlite_where=sa.text("current")
    )
    op.create_index("memories_version", "memories", ["id", "version"], unique=True)
    op.create_table(
        "mentions",
        sa.Column("memory_id", sa.Text(), nullable=False),
        sa.Column("turn_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("memory_id", "turn_id"),
    )
    op.create_index("mentions_in_turn", "mentions", ["turn_id"], unique=False)
    op.create_table(
        "tasks",
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("session", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Float(), nullable=False),
        sa.Column("ended", sa.Boolean(), nullable=False),
        sa.Column("terms", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("row"),
    )
    op.create_index("tasks_id", "tasks", ["id"], unique=True)
    op.create_index("tasks_of_user", "tasks", ["user", "ended"], unique=False)
    op.create_table(
        "traces",
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("session", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Float(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("terms", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("row"),
    )
    op.create_index("traces_id", "traces", ["id"], unique=True)
    op.create_index("traces_of_user", "traces", ["user", "size"], unique=False)
    op.create_table(
        "transcript",
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("session", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Float(), nullable=False),
        sa.Column("summarised", sa.Boolean(), nullable=False),
        sa.Column("terms", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("row"),
    )
    op.create_index("transcript_id", "transcript", ["id"], unique=True)
    op.create_index("transcript_of_user", "transcript", ["user", "summarised"], unique=False)
    op.create_table(
        "extraction_queue",
        sa.Column("row", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["row"], ["memories.row"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("row"),
    )
    op.create_table(
        "links",
        sa.Column("row", sa.Integer(), nullable=False),
        sa.Column("link", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["row"], ["memories.row"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("row", "link"),
    )
    op.create_table(
        "terms",
        sa.Column("audience", sa.Text(), nullable=False),
        sa.Column("term", sa.Text(), nullable=False),
        sa.Column("row", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["row"], ["memories.row"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("audience", "term", "row"),
        sqlite_with_rowid=False,
    )
    op.create_index("terms_of_row", "terms", ["row"], unique=False)
