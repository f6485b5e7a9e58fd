"""What turns changed, and what forgetting asked. No existing table changes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("row", sa.Integer(), primary_key=True),
        sa.Column("turn_id", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("session", sa.Text(), nullable=False),
        sa.Column("operation", sa.Text(), nullable=False),
        sa.Column("opening", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Float(), nullable=False),
        sa.Column("versions", sa.JSON(), nullable=False),
    )
    op.create_index("receipts_of_conversation", "receipts", ["user", "session"])
    op.create_index("receipts_of_turn", "receipts", ["turn_id", "user", "session"])
    op.create_table(
        "questions",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("asked", sa.Text(), nullable=False),
        sa.Column("stamp", sa.Float(), nullable=False),
        sa.Column("memory_ids", sa.JSON(), nullable=False),
    )
