import json
import re

import msgspec
import pytest

from domain.catalogue import GAMES
from domain.engine.events import as_data, read_card
from domain.games.war.view import Course
from scripts.make_view_schema import PATH, schema, view_type
from tests.conformance import viewers
from tests.playing import new_game, random_moves


def read(kind, value):
    return (
        Course((), bytes(value)) if kind is Course else read_card(kind, value)
    )


def test_the_file_is_what_the_types_give():
    assert json.loads(PATH.read_bytes()) == as_data(schema())


@pytest.mark.parametrize("name", GAMES)
def test_real_views_hold_just_what_the_schemas_types_do(name):
    game, kind = new_game(name, seed="views"), view_type(name)
    for _ in random_moves(game, 50):
        for viewer in viewers(game):
            data = game.view(viewer).to_dict()
            typed = msgspec.json.decode(
                json.dumps(data), type=kind, dec_hook=read
            )
            assert as_data(typed) == data


@pytest.mark.parametrize("name", GAMES)
def test_the_manual_names_every_field_of_a_table(name):
    page = PATH.with_name("views.md").read_text("utf-8")
    section = page.split(f"## `{name}`")[1].split("\n## ")[0]
    table = new_game(name).view(0).to_dict()["table"]
    assert set(table) <= set(re.findall(r"`(\w+)`", section))
