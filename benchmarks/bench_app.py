"""The full-screen app in a terminal, beside a Textual app of one label."""

import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import parlour
from benchmarks.bench_scale import LARGE, SMALL, kept_log
from benchmarks.measuring import Figure, medians, ms
from benchmarks.terminal import Terminal
from parlour.text import languages

PEER = [sys.executable, "-m", "benchmarks.one_label"]
HANDS = 12
BATTLES = 1000
# Longer than a keyboard waits to repeat, or the app would doubt a second Enter.
UNHURRIED = 0.9
END, ENTER, CTRL_R = "\x1b[F", "\r", "\x12"


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "settings.json").write_text('{"reduced_motion": true}')
        yield from _launch(folder)
        yield from _languages(folder)
        yield from _at_the_table(folder)
        yield from _long_war(folder)
        yield from _scrabble(folder)


def app_in(folder: Path, *words: object) -> Terminal:
    places = {
        "PARLOUR_DB": folder / "games.db",
        "PARLOUR_SETTINGS": folder / "settings.json",
        "PARLOUR_CACHE": folder / "cache",
    }
    return Terminal([sys.executable, "-m", "parlour", *words], places)


def _first_frame(terminal: Terminal, words: str) -> float:
    with terminal:
        return terminal.shows(words)


def _launch(folder: Path) -> Iterator[Figure]:
    logs = kept_log(SMALL), kept_log(LARGE)
    small, large, peer = medians(
        lambda: _first_frame(app_in(folder, "--db", logs[0]), "Library"),
        lambda: _first_frame(app_in(folder, "--db", logs[1]), "Library"),
        lambda: _first_frame(Terminal(PEER, {}), "Ready"),
        rounds=9,
    )
    yield Figure(
        f"Launch to the lobby, {SMALL:,} games",
        ms(small),
        f"{ms(peer)}: one label",
        f"at most 3 times; is {small / peer:.2f}",
        small <= 3 * peer,
    )
    yield Figure(
        f"Launch to the lobby, {LARGE:,} games",
        ms(large),
        f"{ms(small)}: {SMALL:,} games",
        f"at most 1.3 times; is {large / small:.2f}",
        large <= 1.3 * small,
    )


def _languages(folder: Path) -> Iterator[Figure]:
    def launch(code: str) -> float:
        return _first_frame(app_in(folder, "--language", code), "F1")

    english, *others = medians(
        *(partial(launch, code) for code in languages()), rounds=15
    )
    for code, seconds in zip(languages()[1:], others, strict=True):
        yield Figure(
            f"Launch to the lobby, in {code}",
            ms(seconds),
            f"{ms(english)}: in English",
            f"at most 1.05 times; is {seconds / english:.2f}",
            seconds <= 1.05 * english,
        )


def _at_the_table(folder: Path) -> Iterator[Figure]:
    ours, theirs = [], []
    with (
        app_in(folder, "play", "poker") as table,
        Terminal([*PEER, folder / "bare.db"], {}) as peer,
    ):
        table.shows("Royal")
        peer.shows("Ready")
        for shown in ["Draw", "Deal"] * HANDS:
            ours.append(table.press(ENTER, UNHURRIED).shows(shown))
            theirs.append(peer.press(ENTER).shows("Pressed"))
        memory, least = table.megabytes(), peer.megabytes()
    key, bare = statistics.median(ours), statistics.median(theirs)
    yield Figure(
        "Key to repaint, commit included",
        ms(key),
        f"{ms(bare)}: one label and a bare commit",
        f"at most 10 ms more; is {(key - bare) * 1000:.1f}",
        key <= bare + 0.010,
    )
    yield Figure(
        "Memory at the poker table",
        f"{memory:.0f} MB",
        f"{least:.0f} MB: one label",
        f"at most 2 times; is {memory / least:.2f}",
        memory <= 2 * least,
    )


def _long_war(folder: Path) -> Iterator[Figure]:
    with parlour.open_log(folder / "games.db") as log:
        log.store.add(_war_of(BATTLES).history)
    opens, jumps = [], []
    for _ in range(5):
        with app_in(folder) as app:
            app.shows("Library")
            opens.append(app.press(CTRL_R).shows(f"0/{BATTLES}"))
            jumps.append(app.press(END).shows(f"{BATTLES}/{BATTLES}"))
    for work, times in (
        ("Opening the replay", opens),
        ("Jumping to the end", jumps),
    ):
        seconds = statistics.median(times)
        work += f" of a War of {BATTLES:,} battles"
        yield Figure(work, ms(seconds), "", "at most 200 ms", seconds <= 0.2)


def _war_of(battles: int) -> parlour.Game:
    seed = 0
    while True:
        game = parlour.new_game(
            "war", seed=str(seed), options={"battles": battles}
        )
        while game.to_move is not None:
            game.play("turn")
        if game.history.last_seq == battles:
            return game
        seed += 1


def _scrabble(folder: Path) -> Iterator[Figure]:
    def first_score() -> float:
        """Until a tile that is laid at once has been judged by the list."""
        with app_in(folder, "play", "scrabble", "--seed", "friday") as app:
            drawn = app.shows("Bag")
            return drawn + app.press("at", after=0).shows("points")

    def cold() -> float:
        shutil.rmtree(folder / "cache", ignore_errors=True)
        return first_score()

    first, later, poker = medians(
        cold,
        first_score,
        lambda: _first_frame(app_in(folder, "play", "poker"), "Royal"),
    )
    work = "Scrabble table, until a word is scored"
    yield Figure(f"First {work}", ms(first), "", "at most 3 s", first <= 3)
    yield Figure(
        f"Later {work}",
        ms(later),
        f"{ms(poker)}: the poker table",
        f"at most 200 ms more; is {(later - poker) * 1000:.0f}",
        later <= poker + 0.2,
    )
