"""Runs the command line in this process, on the test's own log and folder."""

import io
import json
from typing import NamedTuple

import pytest

from parlour.__main__ import main


class Done(NamedTuple):
    out: str
    err: str


class Stream(io.TextIOWrapper):
    def __init__(self, buffer, is_terminal, encoding):
        super().__init__(buffer, encoding, newline="")
        self.isatty = lambda: is_terminal

    def text(self):
        self.flush()
        return self.buffer.getvalue().decode(self.encoding)


class Cli:
    is_terminal = False
    encoding = "utf-8"

    def __call__(self, *words, typed="", status=0):
        data = typed.encode() if isinstance(typed, str) else typed
        buffers = (
            io.BufferedReader(io.BytesIO(data)),
            io.BytesIO(),
            io.BytesIO(),
        )
        streams = [Stream(b, self.is_terminal, self.encoding) for b in buffers]
        with pytest.MonkeyPatch.context() as patch:
            for name, stream in zip(("in", "out", "err"), streams, strict=True):
                patch.setattr(f"sys.std{name}", stream)
            ended = main(list(map(str, words)))
        done = Done(streams[1].text(), streams[2].text())
        assert ended == status, done
        return done

    def json(self, *words, status=0):
        return json.loads(self(*words, "--json", status=status).out)

    def refusal(self, *words, status=1):
        """The one line that a refused command prints."""
        done = self(*words, status=status)
        assert (done.out, done.err.count("\n")) == ("", 1)
        assert "fault of its own" not in done.err
        return done.err


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERM", "xterm")
    return Cli()
