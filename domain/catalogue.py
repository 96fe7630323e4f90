"""The games. Each one's parts are imported when it is first played or read."""

from collections.abc import Callable
from typing import Any

from domain.cards.decks import BaseDeck, BeloteDeck, Deck, SixtySixDeck, WarDeck
from domain.engine import units
from domain.engine.clocks import CLOCK
from domain.engine.players import LEVELS
from domain.engine.setup import Option, Options
from domain.engine.spec import GameSpec
from domain.errors import unknown
from domain.games.belote.house_rules import HOUSE_OPTIONS
from domain.games.belote.seats import SEAT_NAMES, TEAMS
from domain.games.poker.paytables import DEFAULT_PAYTABLE, PAYTABLES
from domain.games.scrabble.challenge_rules import CHALLENGE_RULE
from domain.games.scrabble.tiles import TILE_SETS, tile_set
from domain.message import label


def deck_of(deck: type[BaseDeck[Any]]) -> Callable[[Options], list[str]]:
    return lambda options: [card.code for card in deck.SORTED]


def by_level(*ratings: int) -> dict[str, int]:
    return dict(zip(LEVELS, ratings, strict=True))


POKER = GameSpec(
    name="poker",
    title=label("Video poker"),
    blurb=label("Five cards, one draw"),
    seats=range(1, 2),
    unit=units.credits,
    unit_name=label("credits"),
    pack=deck_of(Deck),
    has_secrets=False,
    events="domain.games.poker.events:PokerEvent",
    rules="domain.games.poker.rules:PokerRules",
    notation="domain.games.poker.notation:PokerNotation",
    presenter="domain.games.poker.presenter:PokerPresenter",
    scorekeeper="domain.games.poker.deals:PokerScorekeeper",
    deal_name=label("hand"),
    bot="domain.bots.poker.players:PokerBot",
    evaluator="domain.bots.poker.players:PokerEvaluator",
    trainer="domain.bots.poker.trainer:PokerTrainer",
    options=(
        Option(
            "paytable",
            DEFAULT_PAYTABLE,
            label("Pay table"),
            (*PAYTABLES,),
            meanings=(label("Hands are paid by the table {value}."),),
        ),
        Option(
            "credits",
            200,
            label("Credits to start with"),
            span=range(1, 10**9),
            meanings=(label("Your credits start at {value:,}."),),
        ),
    ),
)
WAR = GameSpec(
    name="war",
    title=label("War"),
    blurb=label("Pure luck, head on"),
    seats=range(2, 3),
    unit=units.cards,
    unit_name=label("cards"),
    pack=deck_of(WarDeck),
    has_choices=False,
    has_secrets=False,
    events="domain.games.war.events:WarEvent",
    rules="domain.games.war.rules:WarRules",
    notation="domain.games.war.notation:WarNotation",
    presenter="domain.games.war.presenter:WarPresenter",
    scorekeeper="domain.games.war.deals:WarScorekeeper",
    deal_name=label("battle"),
    options=(
        Option(
            "battles",
            5000,
            label("Battles, at most"),
            span=range(1, 10**6 + 1),
            meanings=(label("After battle {value:,}, the larger pile wins."),),
        ),
    ),
)
SANTASE = GameSpec(
    name="santase",
    title=label("Santase"),
    blurb=label("A duel to 66"),
    seats=range(2, 3),
    unit=units.game_points,
    unit_name=label("game points"),
    pack=deck_of(SixtySixDeck),
    events="domain.games.santase.events:SantaseEvent",
    rules="domain.games.santase.rules:SantaseRules",
    notation="domain.games.santase.notation:SantaseNotation",
    presenter="domain.games.santase.presenter:SantasePresenter",
    scorekeeper="domain.games.santase.deals:SantaseScorekeeper",
    deal_name=label("deal"),
    bot="domain.bots.santase.players:SantaseBot",
    evaluator="domain.bots.santase.players:SantaseEvaluator",
    trainer="domain.bots.santase.trainer:SantaseTrainer",
    bot_ratings=by_level(190, 990, 1500, 1740, 1850),
    options=(
        Option(
            "target",
            11,
            label("Game points to win"),
            span=range(1, 1001),
            meanings=(label("The first to {value:,} in game points wins."),),
        ),
        Option(
            "failed-close",
            3,
            label("Game points for a failed close"),
            (3, 2),
            meanings=(
                label("A failed close gives the opponent 3 game points."),
                label("A failed close gives 2, or 3 if they had no trick yet."),
            ),
        ),
        Option(
            "claim",
            "auto",
            label("Reaching 66"),
            ("auto", "manual"),
            meanings=(
                label("The table counts, and the deal stops by itself at 66."),
                label("You count and claim 66. A false claim costs 2 or 3."),
            ),
        ),
        CLOCK,
    ),
)
BELOTE = GameSpec(
    name="belote",
    title=label("Belote"),
    blurb=label("Bid, with a partner"),
    seats=range(4, 5),
    teams=TEAMS,
    bot_names=SEAT_NAMES,
    unit=units.points,
    unit_name=label("points"),
    pack=deck_of(BeloteDeck),
    events="domain.games.belote.events:BeloteEvent",
    rules="domain.games.belote.rules:BeloteRules",
    notation="domain.games.belote.notation:BeloteNotation",
    presenter="domain.games.belote.presenter:BelotePresenter",
    scorekeeper="domain.games.belote.deals:BeloteScorekeeper",
    deal_name=label("deal"),
    bot="domain.bots.belote.players:BeloteBot",
    evaluator="domain.bots.belote.players:BeloteEvaluator",
    trainer="domain.bots.belote.trainer:BeloteTrainer",
    bot_ratings=by_level(420, 1040, 1500, 1810, 1910),
    options=(
        Option(
            "target",
            151,
            label("Points that win a match"),
            meanings=(label("The match is played to {value:,}."),),
            span=range(1, 10001),
        ),
        *HOUSE_OPTIONS,
        CLOCK,
    ),
)
SCRABBLE = GameSpec(
    name="scrabble",
    title=label("Scrabble"),
    blurb=label("Words on a board"),
    seats=range(2, 5),
    unit=units.points,
    unit_name=label("points"),
    pack=lambda options: tile_set(str(options["tiles"])).bag(),
    events="domain.games.scrabble.events:ScrabbleEvent",
    rules="domain.games.scrabble.rules:ScrabbleRules",
    notation="domain.games.scrabble.notation:ScrabbleNotation",
    presenter="domain.games.scrabble.presenter:ScrabblePresenter",
    scorekeeper="domain.games.scrabble.deals:ScrabbleScorekeeper",
    deal_name=label("turn"),
    transcriber="domain.games.scrabble.presenter:ScrabbleTranscriber",
    timekeeper="domain.games.scrabble.overtime:ScrabbleTimekeeper",
    bot="domain.bots.scrabble.players:ScrabbleBot",
    evaluator="domain.bots.scrabble.players:ScrabbleEvaluator",
    trainer="domain.bots.scrabble.trainer:ScrabbleTrainer",
    bot_ratings=by_level(120, 700, 1500, 1620, 1680),
    options=(
        Option(
            "tiles",
            "english",
            label("Tile set"),
            (*TILE_SETS,),
            follows_language=True,
            meanings=(label("The bag holds the tile set {value}."),),
        ),
        Option(
            "words",
            "english",
            label("Word list"),
            names_word_list=True,
            follows_language=True,
            meanings=(label("Every word must be in the list {value}."),),
        ),
        Option(
            "style",
            "standard",
            label("Style of play"),
            ("standard", "crossword"),
            meanings=(
                label("Words may cross, extend or lie beside other words."),
                label(
                    "Words only cross, with no premium squares and no bingos."
                ),
            ),
        ),
        CHALLENGE_RULE,
        CLOCK,
    ),
)

GAMES = {spec.name: spec for spec in (POKER, WAR, SANTASE, BELOTE, SCRABBLE)}


def spec_of(game: str) -> GameSpec:
    if str(game) not in GAMES:
        raise unknown(label("game"), game, GAMES)
    return GAMES[game]
