"""Writes docs/views.schema.json from the games' view types.

python -m scripts.make_view_schema
"""

import json
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, get_type_hints

import msgspec

from domain.cards.card import Card
from domain.catalogue import GAMES
from domain.engine.events import Viewer
from domain.games.war.view import Course

PATH = Path(__file__).parents[1] / "docs" / "views.schema.json"
_CUSTOM: dict[type, dict[str, Any]] = {
    Card: {"type": "string", "pattern": "^(10|[2-9JQKA])[SHDC]$"},
    Course: {"type": "array", "items": {"type": "integer"}},
}


def view_type(game: str) -> Any:
    """What `view(seat).to_dict()` holds in that game."""
    table = get_type_hints(resolve_name(GAMES[game].rules).view)["return"]
    fields = [
        ("seat", Viewer),
        ("to_move", int | None),
        ("scores", list[int]),
        ("hand", list[str]),
        ("table", table),
    ]
    return msgspec.defstruct(
        game.title(),
        fields,
        tag_field="game",
        tag=game,
        forbid_unknown_fields=True,
    )


def schema() -> dict[str, Any]:
    tops, parts = msgspec.json.schema_components(
        list(map(view_type, GAMES)), schema_hook=_CUSTOM.__getitem__
    )
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "oneOf": list(tops), "$defs": parts}


if __name__ == "__main__":
    PATH.write_text(json.dumps(schema(), indent=2) + "\n", "utf-8")
