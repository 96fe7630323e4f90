"""Who is looking: a seat, the public, or somebody who sees everything."""

from typing import Final, Literal

PUBLIC: Final = "public"
OPEN: Final = "open"
Viewer = int | Literal["public", "open"]


def knows(viewer: Viewer, seat: int) -> bool:
    """May the viewer see what that seat keeps to itself?"""
    return viewer in (seat, OPEN)
