"""Set deals that Belote's tests share."""

from tests.playing import new_game

MIXED = (
    "JH 9H AH 7S 8C KH QH AD",
    "AS 10S 7H 9D JC 8D QC 7C",
    "KS 9S 8H 10D AC KD 10C 7D",
    "QS JS 10H QD 9C 8S JD KC",
)
"""South has the hearts, a belote and a quarte. Nobody else declares."""
ONE_SUIT_EACH = tuple(
    " ".join(rank + suit for rank in ["7", "8", "9", "10", "J", "Q", "K", "A"])
    for suit in "SHDC"
)


def deck_for(hands):
    """The deck that gives these hands, the opener's first."""
    held = [hand.split() for hand in hands]
    packets = (slice(0, 3), slice(3, 5), slice(5, 8))
    return [card for part in packets for hand in held for card in hand[part]]


def table(hands=MIXED, moves="", **asked):
    game = new_game("belote", seed="set", deals=[deck_for(hands)], **asked)
    play(game, moves)
    return game


def contract(name, hands=MIXED, cards="", **asked):
    """South declares it, and these cards are played."""
    game = table(hands, f"bid {name}, pass, pass, pass", **asked)
    play(game, ",".join(cards.split()))
    return game


def play(game, moves):
    return [e for move in moves.split(",") if move for e in game.play(move)]


def finish_deal(game):
    """Makes the first move on offer until the deal is scored."""
    events = []
    while not any("sheet" in event for event in events):
        events += game.play(game.legal_moves()[0])
    return events
