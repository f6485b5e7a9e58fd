"""A memory can be shared with one role."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("memories", sa.Column("role", sa.Text(), nullable=False, server_default=""))
    op.create_index("memories_for_role", "memories", ["role", "current"])
