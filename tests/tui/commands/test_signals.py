"""A closed terminal or a `kill` leaves nothing behind."""

import errno
import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE
from types import SimpleNamespace

import pytest
import typer.core

from parlour import open_log
from storage.db.store import GameStore
from tests.logs import save

PARLOUR = [sys.executable, "-m", "parlour"]
SIMULATE = "simulate santase --games 99999 --jobs 2 --save"
STOPS = pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGTERM])
STALLED_EXPORT = """
import sys, time
from parlour.__main__ import main
from parlour.formats import csv
csv.write = lambda games: print(flush=True) or map(time.sleep, [60])
sys.exit(main(["export", "last", "--output", sys.argv[1]]))
"""


@contextmanager
def running(words, command=PARLOUR, **streams):
    streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams
    with subprocess.Popen([*command, *words.split()], **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def until(holds):
    deadline = time.monotonic() + 60
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def workers_of(process):
    listed = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    until(lambda: len(listed.read_text().split()) >= 2)
    return list(map(int, listed.read_text().split()))


def litter(folder):
    return [*folder.glob("*-wal"), *folder.glob("*.part")]


def drain(terminal):
    seen = b""
    while select.select([terminal], [], [], 0.1)[0]:
        seen += os.read(terminal, 2**16)
    return seen


@contextmanager
def at_a_table(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    outer, inner = pty.openpty()
    termios.tcsetwinsize(inner, (24, 80))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), inner)
    with running("play poker", **streams) as process:
        until(lambda: b"Help" in drain(outer))
        yield process, outer, inner
    os.close(inner)


@STOPS
def test_the_line_mode_closes_the_log(tmp_path, stop):
    with running("play poker --plain") as process:
        next(line for line in process.stdout if b"Your move" in line)
        assert litter(tmp_path)
        process.send_signal(stop)
        assert (process.wait(30), process.stderr.read()) == (128 + stop, b"")
    assert litter(tmp_path) == []


def test_nohup_is_respected():
    with running("play poker --plain", ["nohup", *PARLOUR]) as process:
        next(line for line in process.stdout if b"Your move" in line)
        process.send_signal(signal.SIGHUP)
        assert b"You bet 5" in process.communicate(b"bet 5\n", 30)[0]


@STOPS
def test_an_export_removes_its_draft(tmp_path, stop):
    with open_log() as log:
        save(log)
    command = [sys.executable, "-c", STALLED_EXPORT, tmp_path / "out.csv"]
    with running("", command) as process:
        process.stdout.readline()
        until(lambda: list(tmp_path.glob("*.part")))
        process.send_signal(stop)
        assert (process.wait(30), process.stderr.read()) == (128 + stop, b"")
    assert litter(tmp_path) == []


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_parent(stop):
    with running(SIMULATE) as process:
        workers_of(process)
        process.send_signal(stop)
        # The pipes stay open for as long as any worker lives.
        assert b"Traceback" not in process.communicate(timeout=30)[1]


def test_a_signal_that_a_finalizer_swallows_still_stops_it():
    script = """
import os, signal, time
from tui.signals import on_stop, unwind
class Litter:
    def __del__(self):
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(60)
with on_stop(unwind):
    Litter()
    time.sleep(60)
"""
    with running("", [sys.executable, "-c", script]) as process:
        assert process.wait(30) == 128 + signal.SIGTERM


def test_a_killed_worker_ends_simulate(tmp_path):
    with running(SIMULATE) as process:
        os.kill(workers_of(process)[-1], signal.SIGKILL)
        assert b"worker process died" in process.communicate(timeout=30)[1]
    assert (process.returncode, litter(tmp_path)) == (1, [])


@STOPS
def test_the_app_restores_the_terminal(tmp_path, monkeypatch, stop):
    with at_a_table(monkeypatch) as (process, outer, inner):
        process.send_signal(stop)
        until(lambda: b"\x1b[?1049l" in drain(outer))
        assert process.wait(30) == 128 + stop
        assert termios.tcgetattr(inner)[3] & termios.ECHO
        os.close(outer)
    assert litter(tmp_path) == []


def test_the_app_ends_when_its_terminal_has_gone(tmp_path, monkeypatch):
    with at_a_table(monkeypatch) as (process, outer, _):
        os.close(outer)
        process.send_signal(signal.SIGHUP)
        assert process.wait(30) == 128 + signal.SIGHUP
    assert litter(tmp_path) == []


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_einval_is_a_closed_pipe_on_windows(cli, monkeypatch, platform, status):
    def fail(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(GameStore, "games", fail)
    system = SimpleNamespace(platform=platform)
    monkeypatch.setattr("tui.commands.exit_status.sys", system)
    assert bool(cli("list", status=status).err) == bool(status)


def test_windows_leaves_a_seed_as_it_was_typed(log, monkeypatch):
    from parlour.__main__ import main

    windows = SimpleNamespace(**vars(os) | {"name": "nt"})
    monkeypatch.setattr(typer.core, "os", windows)
    monkeypatch.setattr("sys.stdin", None)
    words = ["parlour", "play", "poker", "--plain", "--seed", "$PARLOUR_DB"]
    monkeypatch.setattr("sys.argv", words)
    assert main() == 0
    assert log.store.read("last").history.setup.seed == "$PARLOUR_DB"
