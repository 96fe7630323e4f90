"""Games, their entries, and a player's own word lists."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# REPLACE skips delete triggers unless the connection has asked for them, so
# an insert over a stored entry is refused in its own right.
_GUARDS = {
    "entries_are_not_changed": "UPDATE ON entries",
    "entries_are_not_deleted": "DELETE ON entries",
    "entries_are_not_replaced": """INSERT ON entries WHEN EXISTS (
        SELECT 1 FROM entries WHERE game = NEW.game AND seq = NEW.seq
    ) OR EXISTS (SELECT 1 FROM entries WHERE number = NEW.number)""",
}


def upgrade() -> None:
    _create_games()
    _create_entries()
    _create_word_lists()


def _create_games() -> None:
    op.create_table(
        "games",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("binned", sa.Boolean, nullable=False),
        sa.Column("written", sa.Integer, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("simulated", sa.Boolean, nullable=False),
        sa.Column("transcribed", sa.Boolean, nullable=False),
        sa.Column("keywords", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("facts", sa.Text),
        sa.UniqueConstraint("id", name="one_game_an_id"),
        sa.Index("games_in_order", "binned", "written"),
        sa.Index("games_by_status", "binned", "finished", "written"),
    )


def _create_entries() -> None:
    op.create_table(
        "entries",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column(
            "game", sa.Integer, sa.ForeignKey("games.number"), nullable=False
        ),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.UniqueConstraint("game", "seq", name="one_entry_a_move"),
    )
    for name, occasion in _GUARDS.items():
        op.execute(
            f"CREATE TRIGGER {name} BEFORE {occasion} BEGIN "
            "SELECT RAISE(ABORT, 'A stored entry cannot be changed.'); END"
        )


def _create_word_lists() -> None:
    op.create_table(
        "word_lists",
        sa.Column("sha256", sa.Text, primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("words", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "word_list_names",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column(
            "sha256",
            sa.Text,
            sa.ForeignKey("word_lists.sha256"),
            nullable=False,
        ),
    )
