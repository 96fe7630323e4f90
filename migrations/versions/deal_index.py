"""The search index. It starts empty: a search fills in the rows it lacks."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "deal_index",
        sa.Column("game", sa.Integer, primary_key=True),
        sa.Column("written", sa.Integer, nullable=False),
        sa.Column("stamp", sa.Integer, nullable=False),
        sa.Column("keywords", sa.Text, nullable=False),
        sa.Column("tags", sa.Text, nullable=False),
    )
