"""Puzzles, the attempts at them, and the games that have been searched."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_GUARDS = {
    "attempts_are_not_changed": "UPDATE ON attempts",
    "attempts_are_not_deleted": "DELETE ON attempts",
    "attempts_are_not_replaced": """INSERT ON attempts WHEN EXISTS (
        SELECT 1 FROM attempts WHERE number = NEW.number
    )""",
}


def upgrade() -> None:
    _create_puzzles()
    _create_attempts()
    _create_findings()


def _create_puzzles() -> None:
    op.create_table(
        "puzzles",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("player", sa.Text),
        sa.Column("source", sa.Text),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("lines", sa.Text, nullable=False),
        sa.UniqueConstraint("id", name="one_puzzle_an_id"),
    )


def _create_attempts() -> None:
    op.create_table(
        "attempts",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("puzzle_id", sa.Text, nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("at", sa.Text, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
        sa.Column("due", sa.Text, nullable=False),
        sa.Index("attempts_by_player", "player", "puzzle_id"),
    )
    for name, occasion in _GUARDS.items():
        op.execute(
            f"CREATE TRIGGER {name} BEFORE {occasion} BEGIN "
            "SELECT RAISE(ABORT, 'An attempt cannot be changed.'); END"
        )


def _create_findings() -> None:
    op.create_table(
        "findings",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("game_id", "player", name="one_search_a_player"),
    )
