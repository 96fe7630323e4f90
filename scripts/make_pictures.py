"""Takes the manual's pictures from the real app.

Run it from the checkout: python -m scripts.make_pictures
"""

import asyncio
import os
import tempfile
from pathlib import Path

from parlour import open_log
from parlour.text import languages, speak
from tests.tui.app.scenes import SCENES, Scene, fixed_ids_and_times, staged

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
PICTURES = ("lobby", "poker", "belote", "belote-score", "scrabble", "review")


async def picture_of(scene: Scene, scratch: Path) -> str:
    with fixed_ids_and_times(), open_log(scratch / "games.db") as log:
        app, arrange = staged(scene, log)
        async with app.run_test(size=scene.size) as pilot:
            await arrange(pilot)
            return str(app.export_screenshot(simplify=True))


def take(scene: Scene, name: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        picture = asyncio.run(picture_of(scene, Path(scratch)))
    (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    os.environ.pop("NO_COLOR", None)
    for name in PICTURES:
        take(SCENES[name], name)
    for code in languages()[1:]:
        speak(code)
        take(SCENES["belote"], f"belote-{code}")


if __name__ == "__main__":
    main()
