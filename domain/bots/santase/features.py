"""What `medium` notices about a hand. weights.json says how much each counts.

A feature names the cards that it applies to. Multiplying a set by a condition
empties it wherever the condition fails.
"""

from domain.bots.santase import bits
from domain.bots.santase.bits import (
    ACES,
    BIG,
    JACKS,
    KINGS,
    PLAIN,
    QUEENS,
    TENS,
    TRUMP_NINE,
    TRUMPS,
    Flags,
    Ints,
    below,
    but_the_best,
    suits_of,
    worth_at_least,
)
from domain.bots.santase.memory import Sight
from domain.games.santase.legality import LEAST_STOCK
from domain.games.santase.values import FORTY, GOAL, HALFWAY, TWENTY

Features = dict[str, Ints | int]

OUTRIGHT = ("declares 66", "reaches 66")
"""These win the deal on the spot, so no other feature may outweigh them."""

_KINDS: Features = {
    "a jack": JACKS,
    "a queen": QUEENS,
    "a king": KINGS,
    "a ten": TENS,
    "an ace": ACES,
    "a trump": TRUMPS,
    "a big trump": TRUMPS & BIG,
}


def features_of(sight: Sight) -> tuple[str, Features]:
    """The kind of decision, and the features that bear on it."""
    lead = sight.lead
    if lead is None and sight.stock:
        return "open lead", _KINDS | _declaring(sight) | _open_lead(sight)
    if lead is None:
        return "strict lead", _KINDS | _declaring(sight) | _strict_lead(sight)
    reply = _KINDS | _reply(sight, lead)
    if sight.stock:
        return "open reply", reply | _taking(sight, lead) | _keeping(sight)
    return "strict reply", reply


def signs_for_closing(sight: Sight) -> dict[str, Ints | Flags | int]:
    """Amounts, not sets of cards."""
    needed, tops = sight.needed - sight.marriage, bits.count(sight.tops)
    short = (needed - sight.top_points - 3 * tops).clip(-12, 36)
    top_trumps = bits.count(sight.tops & TRUMPS)
    undrawn = (sight.trumps_out - top_trumps).clip(0)
    return {
        "always": 1,
        "fours short after the top cards": short.clip(0) // 4,
        "fours to spare after the top cards": (-short).clip(0) // 4,
        "tens needed": needed.clip(0) // 10,
        "top trumps reach 66": needed <= sight.top_trump_points,
        "a marriage reaches 66": needed <= 0,
        "top cards": tops,
        "top trumps": top_trumps,
        "trumps": sight.trumps,
        "no trumps": sight.trumps == 0,
        "trumps out": sight.trumps_out,
        "trumps that cannot be drawn": undrawn,
        "trumps shown": bits.count(sight.shown & TRUMPS),
        "big cards that can be beaten": bits.count(
            sight.hand & BIG & ~sight.tops
        ),
        "big trumps": bits.count(sight.hand & TRUMPS & BIG),
        "plain top cards at risk": (tops - top_trumps) * (undrawn > 0),
        "big cards to catch": bits.count(
            sight.theirs & BIG & suits_of(sight.tops)
        ),
        "marriages out": bits.count(sight.theirs & bits.spouses(sight.theirs))
        // 2,
        "a marriage in trumps": sight.married & TRUMPS != 0,
        "a marriage": sight.married != 0,
        "draws left": sight.stock // 2,
        "they have nothing": sight.their_points == 0,
        "their tens": sight.their_points // 10,
        "they have 33": sight.their_points >= HALFWAY,
    }


def _declaring(sight: Sight) -> Features:
    if sight.is_first_trick:
        return {"wastes a marriage": sight.married}
    forty = sight.married & TRUMPS
    return {
        "declares": sight.married,
        "declares 40": forty,
        "declares 66": sight.married * (sight.needed <= TWENTY)
        | forty * (sight.needed <= FORTY),
    }


def _keeping(sight: Sight) -> Features:
    hopeful = bits.spouses(sight.theirs & ~sight.shown | sight.face_up)
    lone_tens = sight.hand & TENS & ~sight.tops
    doubletons = ~suits_of(but_the_best(but_the_best(sight.hand)))
    return {
        "half a marriage": hopeful,
        "half a marriage, early": hopeful * (sight.stock > 6),
        "half a marriage in trumps": hopeful & TRUMPS,
        "the nine to exchange": TRUMP_NINE * (sight.stock > LEAST_STOCK),
        "the guard of a ten": below(lone_tens) & doubletons,
        "one of many trumps": TRUMPS * (sight.trumps > 2),
        "a trump, late": TRUMPS * (sight.stock <= LEAST_STOCK),
        "the only trump": TRUMPS * (sight.trumps == 1),
        "one of a long suit": PLAIN & ~doubletons,
    }


def _open_lead(sight: Sight) -> Features:
    theirs, plain_tops = sight.theirs, sight.tops & PLAIN
    top_trumps, needed = sight.tops & TRUMPS, sight.needed - sight.marriage
    long = suits_of(but_the_best(but_the_best(theirs)))
    return _keeping(sight) | {
        "a top card": plain_tops,
        "a big top card": plain_tops & BIG,
        "a top card, with few trumps out": plain_tops * (sight.trumps_out < 2),
        "a top card, with no trumps out": plain_tops * (sight.trumps_out == 0),
        "a top card, near 66": plain_tops * (needed <= 13),
        "a top card, to declare next": sight.tops
        * (sight.is_first_trick & (sight.married != 0)),
        "a top card, at the last draw": plain_tops * (sight.stock == 2),
        "a top card, in a suit of many": plain_tops & long,
        "a ten that can be beaten": TENS & ~sight.tops,
        "a top trump": top_trumps,
        "a top trump, while they have nothing": top_trumps
        * ((sight.their_points == 0) & (needed < HALFWAY)),
        "a top trump, as they near 66": top_trumps
        * (sight.their_points >= GOAL - 24),
        "top trumps reach 66": top_trumps * (needed <= sight.top_trump_points),
        "top trumps come close": top_trumps
        * (needed <= sight.top_trump_points + 4),
        "a top trump, at the last draw": top_trumps * (sight.stock == 2),
        "under their ten": below(theirs & TENS),
        "under their ace": below(theirs & ACES),
        "under a card shown": below(sight.shown),
        "a singleton": sight.singletons & PLAIN,
        "a suit that they lack": ~suits_of(theirs),
        "may give them 66": ~top_trumps * (sight.their_points >= GOAL - 14),
    }


def _strict_lead(sight: Sight) -> Features:
    hand, theirs, tops = sight.hand, sight.theirs, sight.tops
    is_known = bits.count(theirs) == bits.count(hand)
    held, may_trump = sight.shown | theirs * is_known, sight.trumps_out > 0
    trumped = PLAIN & ~suits_of(theirs) * may_trump
    sure = tops & (TRUMPS | suits_of(held) | PLAIN * ~may_trump)
    likely, losers = tops & ~sure & ~trumped, hand & ~tops | trumped
    needed, long = sight.needed - sight.marriage, suits_of(but_the_best(theirs))
    enough = needed <= bits.points_of(sure) + 2 * bits.count(sure)
    return {
        "a sure trick": sure,
        "a sure trick, near 66": sure & worth_at_least(sight.needed - 2),
        "sure tricks reach 66": sure * enough,
        "a sure trick, before they reach 66": sure * (sight.their_points > 50),
        "draws trumps": tops & TRUMPS * may_trump,
        "draws trumps, for top cards": tops
        & TRUMPS * (may_trump & (tops & PLAIN & ~sure != 0)),
        "draws trumps, unseen": tops & TRUMPS * (may_trump & ~is_known),
        "a trump, with none out": TRUMPS * ~may_trump,
        "a trump, holding more": TRUMPS * (sight.trumps > sight.trumps_out),
        "the last trump": TRUMPS * (sight.trumps == 1),
        "a likely trick": likely,
        "a likely trick in a long suit": likely & long,
        "a likely trick, near 66": likely & worth_at_least(needed - 2),
        "catches a big card": tops & suits_of(theirs & BIG) & ~long,
        "frees their next card": tops & long & ~suits_of(but_the_best(tops)),
        "will be trumped": trumped,
        "forces their last trump": trumped * (sight.trumps_out == 1),
        "loses a big card": losers & BIG,
        "under their big card": below(theirs & BIG),
        "under their lone card": below(theirs) & ~long,
        "the guard of a ten": below(hand & TENS & ~tops),
        "a singleton, with trumps": sight.singletons
        & PLAIN * (sight.trumps > 0),
    }


def _reply(sight: Sight, lead: Ints) -> Features:
    takes, worth = bits.takers(lead), bits.points_of(lead)
    needed, theirs = sight.needed - worth, sight.their_points + worth
    gives_33 = worth_at_least(HALFWAY - theirs) * (sight.their_points < HALFWAY)
    return {
        "reaches 66": takes & worth_at_least(needed),
        "reaches 66 with a marriage": takes
        & ~sight.married
        & worth_at_least(needed - sight.marriage),
        "reaches 33": takes
        & worth_at_least(needed - HALFWAY) * (sight.points < HALFWAY),
        "gives them 66": ~takes & worth_at_least(GOAL - theirs),
        "gives them 33": ~takes & gives_33,
        "brings a big card home": takes & BIG,
        "saves a ten": takes & TENS & ~sight.tops,
        "breaks a marriage": sight.married,
        "breaks a marriage in trumps": sight.married & TRUMPS,
        "a top card": sight.tops & PLAIN,
        "a top trump": sight.tops & TRUMPS,
        "a singleton": sight.singletons & PLAIN,
    }


def _taking(sight: Sight, lead: Ints) -> Features:
    takes = bits.takers(lead)
    needed = sight.needed - bits.points_of(lead) - sight.marriage
    may_exchange = (sight.hand & TRUMP_NINE != 0) & (sight.stock > LEAST_STOCK)
    couples = sight.theirs & bits.spouses(sight.theirs)
    cheap = sight.hand & PLAIN & (bits.NINES | JACKS)
    last_draw = takes * (sight.stock == 2)
    return {
        "takes": takes,
        "takes in the suit": takes & suits_of(lead),
        "takes a nine": takes * (lead & bits.NINES != 0),
        "takes a big card": takes * (lead & BIG != 0),
        "takes a first trick": takes * (sight.points == 0),
        "leaves them with nothing": takes * (sight.their_points == 0),
        "leaves them with nothing, near 66": takes
        * ((sight.their_points == 0) & (needed < HALFWAY)),
        "takes, with nothing cheap to lead": takes * (cheap == 0),
        "takes, with a top card to lead": takes * (sight.tops & PLAIN != 0),
        "takes, to declare 40": takes * (sight.married & TRUMPS != 0),
        "takes, to declare": takes * (sight.married != 0),
        "takes, to exchange": takes & ~TRUMP_NINE * may_exchange,
        "takes, to cash top trumps": takes
        & ~(sight.tops & TRUMPS)
        & worth_at_least(needed - sight.top_trump_points),
        "takes, to cash top cards": takes * (needed <= sight.top_points + 6),
        "takes, as they near 66": takes * (sight.their_points >= GOAL - 24),
        "takes, before their 40": takes * (couples & TRUMPS != 0),
        "takes, before their marriage": takes * (couples != 0),
        "takes the last draw": last_draw,
        "leaves them a big trump": last_draw * (sight.face_up & BIG != 0),
    }
