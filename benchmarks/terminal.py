"""A program in a pseudo-terminal, timed from the outside. POSIX only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from collections.abc import Mapping, Sequence
from typing import Self

PATIENCE_SECONDS = 120
_SIZE = struct.pack("HHHH", 23, 80, 0, 0)


class Terminal:
    def __init__(
        self, command: Sequence[object], env: Mapping[str, object]
    ) -> None:
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, _SIZE)
        own = {"TERM": "xterm-256color", "COLORTERM": "truecolor", **env}
        self._since = time.perf_counter()
        self._process = subprocess.Popen(
            list(map(str, command)),
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=os.environ | {name: str(value) for name, value in own.items()},
            start_new_session=True,
        )
        os.close(slave)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._master)

    def shows(self, words: str) -> float:
        """Seconds from the launch or the last key until the words are drawn."""
        drawn = b""
        while words.encode() not in drawn:
            if not select.select([self._master], [], [], PATIENCE_SECONDS)[0]:
                raise TimeoutError(f"{words} was never drawn.")
            drawn += os.read(self._master, 1 << 16)
        return time.perf_counter() - self._since

    def press(self, keys: str, after: float = 0.3) -> Self:
        """Once nothing has been drawn for that long."""
        while select.select([self._master], [], [], after)[0]:
            os.read(self._master, 1 << 16)
        self._since = time.perf_counter()
        os.write(self._master, keys.encode())
        return self

    def megabytes(self) -> float:
        asked = ["ps", "-o", "rss=", "-p", str(self._process.pid)]
        return int(subprocess.check_output(asked)) / 1024
