"""When a puzzle comes back, by FSRS."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from fsrs import Card, Rating, Scheduler

# Without fuzzing, the same attempts always give the same time.
_SCHEDULER = Scheduler(
    learning_steps=[timedelta(minutes=10)], enable_fuzzing=False
)


def due_after(attempts: Iterable[tuple[str, bool]]) -> str:
    """From the time of each attempt and whether it was right, oldest first."""
    card = Card(card_id=0)
    for at, is_solved in attempts:
        rating = Rating.Good if is_solved else Rating.Again
        when = datetime.fromisoformat(at)
        card, _ = _SCHEDULER.review_card(card, rating, when)
    return f"{card.due:%Y-%m-%dT%H:%M:%SZ}"
