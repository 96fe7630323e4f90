"""Another program, asked a line at a time, that is never left running."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, cast

from domain.errors import ParlourError
from domain.message import Message, label
from parlour.text import sanitize
from storage.local.settings import BotCommand

LINE_LIMIT = 4096
GRACE_SECONDS = 0.5
_TAIL_BYTES, _TAIL_LINES = 600, 3
_running: set["Program"] = set()


class Program:
    def __init__(self, command: BotCommand) -> None:
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command.words,
                cwd=command.folder,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise ParlourError(
                "bot-unstarted",
                "It could not be started: {why}.",
                why=str(error),
            ) from error
        _running.add(self)
        self._tail, self._is_busy = b"", False
        self._draining = threading.Thread(target=self._drain, daemon=True)
        self._draining.start()

    def ask(self, line: bytes, seconds: float) -> str:
        """Writing is timed too: a program that does not read would block it."""
        answers: list[bytes] = []
        asking = threading.Thread(
            target=self._exchange, args=(line, answers), daemon=True
        )
        self._is_busy = True
        asking.start()
        asking.join(seconds)
        if not answers:
            raise ParlourError(
                "bot-slow",
                "It took longer than {n:g} s over a move.",
                n=seconds,
            )
        self._is_busy = False
        if len(answers[0]) > LINE_LIMIT:
            raise ParlourError(
                "bot-flood",
                "It wrote a line of over {n:,} bytes.",
                n=LINE_LIMIT,
            )
        if not answers[0]:
            self.stop()
            raise ParlourError(
                "bot-ended",
                "It ended, with status {n}.",
                n=self._process.returncode,
            )
        return answers[0].decode("utf-8-sig", "replace").strip()

    def stop(self) -> None:
        """An idle program gets the end of its input, and a moment to leave."""
        if self not in _running:
            return
        _running.discard(self)
        if not self._is_busy:
            with suppress(OSError):
                cast(IO[bytes], self._process.stdin).close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE_SECONDS)
        self._kill()
        self._process.wait()
        self._draining.join(GRACE_SECONDS)
        if not self._is_busy:
            cast(IO[bytes], self._process.stdout).close()

    def last_words(self) -> Message | None:
        lines = self._tail.decode(errors="replace").splitlines()[-_TAIL_LINES:]
        said = tuple(sanitize(line.strip()) for line in lines if line.strip())
        return (
            label("Its standard error ends: {said: / }", said=said)
            if said
            else None
        )

    def _kill(self) -> None:
        """With whatever it has started."""
        if sys.platform == "win32":
            tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
            subprocess.run(tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _exchange(self, line: bytes, answers: list[bytes]) -> None:
        ends = self._process.stdin, self._process.stdout
        into, out = cast(tuple[IO[bytes], IO[bytes]], ends)
        with suppress(OSError):
            into.write(line + b"\n")
            into.flush()
        answers.append(out.readline(LINE_LIMIT + 1))

    def _drain(self) -> None:
        with cast(IO[bytes], self._process.stderr) as stream:
            while data := os.read(stream.fileno(), 2**16):
                self._tail = (self._tail + data)[-_TAIL_BYTES:]


def stop_all() -> None:
    """For a process that is about to end with no tidying up."""
    for program in list(_running):
        program.stop()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_running.clear)
