"""Starting a game the way it was last set up."""

from msgspec.structs import replace
from textual.dom import DOMNode

from domain.engine.new_game import Request
from domain.errors import BadValue, ParlourError
from parlour.api.game import Game
from storage.settings import Choices, Settings
from tui.app.house import House, house_of

_OWNER = ""
"""Stands for the name in the settings, which may change."""


def last_choices(settings: Settings, game: str) -> Choices:
    last = settings.games.get(game, Choices())
    players = (spec or settings.name for spec in last.players or [_OWNER])
    return replace(last, players=tuple(players))


def remember_choices(node: DOMNode, game: str, chosen: Choices) -> None:
    house = house_of(node)
    name, games = house.settings.name, house.settings.games
    players = tuple(_OWNER if spec == name else spec for spec in chosen.players)
    chosen = replace(chosen, players=players)
    try:
        house.keep(replace(house.settings, games=games | {game: chosen}))
    except ParlourError as error:
        node.app.notify(str(error), severity="warning", markup=False)


def quick_start(house: House, game: str) -> Game:
    """Always with a fresh shuffle, whatever seed was last typed."""
    last = last_choices(house.settings, game)
    try:
        return house.log.start(Request(game, None, last.options, last.players))
    except BadValue as error:
        raise BadValue(f"{error} Press n to set the game up anew.") from error
