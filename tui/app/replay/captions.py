"""What a replay says about the step that it shows."""

from collections.abc import Mapping, Sequence

from domain.catalogue import GAMES
from domain.engine import narration
from domain.engine.events import PUBLIC, Viewer
from domain.engine.history import History
from domain.play.review import Verdict
from domain.play.wording import possessive, with_signs
from storage.log import SavedGame
from tui.app.drawing.canvas import fitted, wrapped
from tui.app.replay.reel import ReplayCursor
from tui.app.widgets.bars import PROMPT_ROWS


def heading(history: History, viewer: Viewer) -> str:
    if isinstance(viewer, int):
        viewpoint = f"{possessive(history.setup.names[viewer])} view"
    else:
        viewpoint = "Public view" if viewer == PUBLIC else "All open"
    return f"{GAMES[history.setup.game].title} · {viewpoint}"


def story(reel: ReplayCursor, saved: SavedGame) -> list[str]:
    if reel.at_end and reel.history.finished:
        result = narration.result_line(reel.history)
        return [result, f"Receipt {saved.receipt()}."]
    return narration.sentences_of(reel.history, reel.step, reel.viewer)


def in_brief(sentences: Sequence[str], width: int) -> str:
    """As much as the prompt can hold."""
    text = " ".join(" ".join(sentences).split())
    if len(wrapped(text, width - 2)) <= PROMPT_ROWS:
        return text
    return f"{fitted(text, (PROMPT_ROWS - 1) * width)} Ctrl+L shows more."


def remarks(reel: ReplayCursor, verdicts: Mapping[int, Verdict]) -> list[str]:
    """A miscount, a verdict and a note, whichever the step has."""
    history, step = reel.history, reel.step
    if step.events.start:
        return []
    entry, verdict = history.entries[step.seq], verdicts.get(step.seq)
    return [
        *narration.help_given(history, entry, reel.viewer),
        *narration.miscounts(history, entry),
        *([verdict.sentence(history.rules.unit)] if verdict else []),
        *([f"Note: {entry.note}"] if entry.note else []),
    ]


def mistake(history: History, verdict: Verdict) -> str:
    who, played = history.setup.names[verdict.seat], with_signs(verdict.chosen)
    return f'{who} chose "{played}". {verdict.sentence(history.rules.unit)}'
