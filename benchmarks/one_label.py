"""The peer of the app: one label. Given a file, each key commits a row."""

import sys

from textual.app import App, ComposeResult
from textual.widgets import Label


class OneLabel(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Label("Ready")

    def on_mount(self) -> None:
        if sys.argv[1:]:
            import sqlite3

            self.rows = sqlite3.connect(sys.argv[1], isolation_level=None)
            self.rows.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
                "CREATE TABLE IF NOT EXISTS presses (number)"
            )

    def on_key(self) -> None:
        self.presses += 1
        self.rows.execute("INSERT INTO presses VALUES (?)", [self.presses])
        self.query_one(Label).update(f"Pressed {self.presses}")


if __name__ == "__main__":
    OneLabel().run()
