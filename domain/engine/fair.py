"""A seed that is shared: each player adds a part, and none can choose it."""

from hashlib import sha256

from domain.engine.events import to_json
from domain.engine.setup import Fair, Setup, Terms
from domain.message import Message


def commitment_to(share: str) -> str:
    return sha256(bytes.fromhex(share)).hexdigest()


def shared_seed(fair: Fair) -> str:
    """From the shares' bytes, which leave the host no spelling to vary."""
    shares = bytes.fromhex("".join(fair.shares))
    return sha256(to_json(fair.terms) + b"\n" + shares).hexdigest()


def setup_under(terms: Terms, shares: tuple[str, ...] = ()) -> Setup:
    """The only setup that these terms and shares allow."""
    fair = Fair(terms, shares)
    return Setup(
        game=terms.game,
        rules=terms.rules,
        seed=shared_seed(fair),
        chosen_seed=False,
        options=terms.options,
        players=terms.players,
        word_list=terms.word_list,
        fair=fair,
    )


def unfairness(setup: Setup, fair: Fair) -> Message | None:
    due = setup_under(fair.terms, fair.shares)
    if tuple(map(commitment_to, fair.shares)) != fair.terms.commitments:
        return Message(
            "share-changed",
            "A share of the seed is not the one that was promised.",
        )
    if setup.deals or setup.parent:
        return Message(
            "deal-set", "Entry 0 sets a deal, though its seed was shared."
        )
    if setup.seed != due.seed:
        return Message(
            "seed-changed",
            "The seed does not follow from the terms and the shares.",
        )
    if setup != due or not fair.shares:
        return Message(
            "terms-changed", "Entry 0 does not agree with its terms."
        )
    return None
