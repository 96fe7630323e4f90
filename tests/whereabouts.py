"""Where each game's pieces lie, and which of them a viewer may not know.

It is worked out here from states and events, apart from the rules' own `view`
and `redact`, so that it can judge them. A game that is not named here is
judged by the hands in its open view.
"""

from msgspec.structs import replace

from domain.cards.decks import Deck
from domain.engine.events import OPEN, PUBLIC
from domain.engine.tricks import cards_played
from domain.games.santase import events as santase
from domain.games.scrabble.state import on_board
from domain.games.scrabble.tiles import without
from domain.games.war.events import BattleFought


def pieces(table, state):
    """Every card or tile, wherever it lies: always the whole pack."""
    pack = table.spec.pack(table.options)
    match table.spec.name:
        case "poker" if dealt := state.table.hand + state.table.discarded:
            deck = state.dealer.deal_cards(Deck.SORTED, state.shuffles - 1)
            return _codes(dealt, deck[len(dealt) :])
        case "war":
            return _codes(*state.piles)
        case "santase":
            played = cards_played(state.table.tricks, state.table.trick)
            return _codes(
                played, *state.hands, state.stock, [state.table.trump_card]
            )
        case "belote":
            out = _codes(cards_played(state.tricks, state.trick), *state.hands)
            return out if state.stake else [*out, *(set(pack) - set(out))]
        case "scrabble":
            known = on_board(state.grid) + "".join(state.racks) + state.bag
            return (
                known + without("".join(pack), known)
                if state.transcribed
                else known
            )
    held = _held(table, state, range(table.seats))
    return [*held, *(set(pack) - set(held))]


def hidden_cards(table, state, deal, viewer):
    """The codes that the viewer cannot know, after this deal's events."""
    pack = set(table.spec.pack(table.options))
    others = [seat for seat in range(table.seats) if seat != viewer]
    match table.spec.name:
        case "poker":
            return pack - {*_codes(state.table.hand, state.table.discarded)}
        case "war":
            fought = [
                event for event in deal if isinstance(event, BattleFought)
            ]
            ups = [it.up for last in fought[-1:] for it in (last, *last.wars)]
            return pack - {*_codes(*ups)}
        case "santase":
            held = _codes(state.stock, *(state.hands[seat] for seat in others))
            nines = [
                e.nine for e in deal if isinstance(e, santase.NineExchanged)
            ]
            return {*held} - {*_codes(map(_shown, deal), nines)}
        case "belote":
            own = [] if viewer == PUBLIC else state.hands[viewer]
            return pack - {
                *_codes(own, cards_played(state.tricks, state.trick))
            }
        case "scrabble":
            return set()  # Tiles are alike, so `with_other_tiles` judges it.
    return {*_held(table, state, others)} if table.spec.has_secrets else set()


def with_other_tiles(state, viewer, chance):
    """A Scrabble state that differs only in what the viewer cannot know."""
    others = [n for n in range(len(state.racks)) if n != viewer]
    pool = list(state.bag + "".join(state.racks[n] for n in others))
    chance.shuffle(pool)
    racks = [
        state.tiles.sort([pool.pop() for _ in rack]) if n in others else rack
        for n, rack in enumerate(state.racks)
    ]
    return replace(state, racks=tuple(racks), bag="".join(pool))


def _shown(event):
    """A marriage's other half, or the card that was turned up for trumps."""
    is_shown = isinstance(event, santase.MarriageDeclared | santase.CardsDealt)
    return event.card if is_shown else None


def _held(table, state, seats):
    view = table.rules.view(state, OPEN)
    return [piece for seat in seats for piece in view.held_by(seat)]


def _codes(*piles):
    return [card.code for pile in piles for card in pile if card]
