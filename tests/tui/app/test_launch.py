"""How the app ends in a real terminal: a crash, a signal, a closed window."""

import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

pty = pytest.importorskip("pty")

BROKEN_KEY = """
import runpy
from tui.app.tables.poker import PokerTable
PokerTable.action_deal = lambda self: {}["planted"]
runpy.run_module("parlour", run_name="__main__")
"""
LEAVES_ALTERNATE_SCREEN = "\x1b[?1049l"


@contextmanager
def terminal(*words):
    master, slave = pty.openpty()
    env = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "23"}
    ends = dict.fromkeys(["stdin", "stdout", "stderr"], slave)
    process = subprocess.Popen([sys.executable, *words], env=env, **ends)
    os.close(slave)
    with os.fdopen(master, "r+b", buffering=0) as screen:
        try:
            yield process, screen
        finally:
            process.kill()
            process.wait()


def read(screen, until=None):
    """To those words, or else to the program's end."""
    drawn = b""
    with suppress(OSError):
        while not (until and until.encode() in drawn):
            assert select.select([screen], [], [], 60)[0], drawn[-500:]
            if not (more := screen.read(1 << 16)):
                break
            drawn += more
    return drawn.decode(errors="replace")


def test_a_crash_ends_in_one_sentence_and_a_report(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))
    with terminal("-c", BROKEN_KEY, "play", "poker") as (process, screen):
        read(screen, "Royal")
        said = ""
        while LEAVES_ALTERNATE_SCREEN not in said:
            screen.write(b"\r")
            if select.select([screen], [], [], 1)[0]:
                said += screen.read(1 << 16).decode(errors="replace")
        said += read(screen)
        assert process.wait(60) == 1
    (report,) = tmp_path.rglob("crash-*.txt")
    assert "KeyError: 'planted'" in report.read_text("utf-8")
    assert report.name in said
    assert "Traceback" not in said


def test_sigterm_restores_the_terminal():
    with terminal("-m", "parlour", "play", "poker") as (process, screen):
        read(screen, "Royal")
        process.terminate()
        said = read(screen)
        assert process.wait(60) in (-signal.SIGTERM, 128 + signal.SIGTERM)
    assert LEAVES_ALTERNATE_SCREEN in said
    assert "Traceback" not in said


def test_closing_the_window_during_autoplay_ends_the_program():
    with terminal("-m", "parlour", "play", "war") as (process, screen):
        read(screen, "Autoplay")
        screen.write(b" +++")
        read(screen, "took")
        screen.close()
        process.send_signal(signal.SIGHUP)
        assert process.wait(60) in (-signal.SIGHUP, 128 + signal.SIGHUP)
