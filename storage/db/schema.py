"""The log's tables. Any change here needs a revision in `migrations/`."""

from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

# All but `number`, `id` and `binned` is derived from the entries.
games = Table(
    "games",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("binned", Boolean, nullable=False),
    Column("written", Integer, nullable=False),  # Its last entry's number.
    Column("game", Text, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("simulated", Boolean, nullable=False),
    Column("transcribed", Boolean, nullable=False),
    Column("keywords", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("facts", Text),  # Each seat's statistics. Null until needed.
    UniqueConstraint("id", name="one_game_an_id"),
    Index("games_in_order", "binned", "written"),
    Index("games_by_status", "binned", "finished", "written"),
)

# Triggers refuse to change, replace or delete a row of this table.
entries = Table(
    "entries",
    metadata,
    Column("number", Integer, primary_key=True),  # The log's own order.
    Column("game", Integer, ForeignKey("games.number"), nullable=False),
    Column("seq", Integer, nullable=False),
    Column("line", Text, nullable=False),
    UniqueConstraint("game", "seq", name="one_entry_a_move"),
)

# All of it is derived, so it has no foreign key for a stray row to break.
deal_index = Table(
    "deal_index",
    metadata,
    Column("game", Integer, primary_key=True),
    Column("written", Integer, nullable=False),  # The game's, when indexed.
    Column("stamp", Integer, nullable=False),
    Column("keywords", Text, nullable=False),
    Column("tags", Text, nullable=False),
)

# A row names its game by id, so that it can be salvaged by itself.
notes = Table(
    "notes",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("text", Text, nullable=False),
    UniqueConstraint("game_id", "seq", name="one_note_a_move"),
)

# An exact puzzle has `lines`. A mistake has a `player` and a `source` game.
puzzles = Table(
    "puzzles",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("player", Text),
    Column("source", Text),
    Column("body", Text, nullable=False),
    Column("lines", Text, nullable=False),
    UniqueConstraint("id", name="one_puzzle_an_id"),
)

# Triggers refuse to change, replace or delete a row of this table.
attempts = Table(
    "attempts",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("puzzle_id", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("at", Text, nullable=False),
    Column("move", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("due", Text, nullable=False),
    Index("attempts_by_player", "player", "puzzle_id"),
)

# Derived: a game without a row is searched for that player's mistakes again.
findings = Table(
    "findings",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("body", Text, nullable=False),
    UniqueConstraint("game_id", "player", name="one_search_a_player"),
)

word_lists = Table(
    "word_lists",
    metadata,
    Column("sha256", Text, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("words", LargeBinary, nullable=False),
)

word_list_names = Table(
    "word_list_names",
    metadata,
    Column("name", Text, primary_key=True),
    Column("sha256", Text, ForeignKey("word_lists.sha256"), nullable=False),
)
