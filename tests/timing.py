"""A monotonic clock that moves only when a test says so."""


class FakeTime:
    def __init__(self, monkeypatch):
        self.ms = 0
        for module in ("parlour.session.clock", "parlour.net.clocks"):
            monkeypatch.setattr(f"{module}.monotonic", self._now)

    def _now(self):
        return self.ms / 1000

    def passes(self, seconds):
        """Give quarters of a second, which floating point holds exactly."""
        self.ms += int(seconds * 1000)
