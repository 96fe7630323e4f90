import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import parlour


def run_python(script, folder):
    home = Path(parlour.__file__).parent.parent
    return subprocess.run(
        [sys.executable, "-c", script],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(home)},
        capture_output=True,
        text=True,
    )


def test_every_public_name_is_there():
    for name in parlour.__all__:
        assert getattr(getattr(parlour, name), "__name__", name) == name
    assert set(dir(parlour)) == set(parlour.__all__)
    assert not hasattr(parlour, "quoted")
    assert parlour.__version__ == version("parlour")


def test_a_game_in_memory_saves_nothing(tmp_path):
    game = parlour.new_game("poker", seed="x", options={"credits": 7})
    (dealt,) = game.play("bet 5")
    assert (dealt["type"], game.scores) == ("hand-dealt", [2])
    assert (game.receipt, list(tmp_path.iterdir())) == (None, [])


def test_refusals_share_one_base():
    assert issubclass(parlour.MistypedMove, parlour.IllegalMove)
    for refusal in (parlour.IllegalMove, parlour.GameMovedOn):
        assert issubclass(refusal, parlour.ParlourError)
    with pytest.raises(parlour.ParlourError, match="santase"):
        parlour.new_game("chess")


def test_cards_and_games_need_no_heavy_library(tmp_path):
    script = (
        "import parlour, sys; parlour.Deck(); parlour.new_game('poker');"
        "print(*sys.modules)"
    )
    loaded = set(run_python(script, tmp_path).stdout.split())
    assert "domain.games.poker.rules" in loaded
    assert not loaded & {"alembic", "numpy", "sqlalchemy", "textual"}


@pytest.mark.parametrize(
    "own", ["storage.py", "domain.py", "tui.py", "migrations/__init__.py"]
)
def test_a_users_own_module_of_the_same_name_is_pointed_out(tmp_path, own):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("raise SystemExit('was run')")
    said = run_python("import parlour", tmp_path).stderr.splitlines()[-1]
    assert f"{Path(own).parts[0]} hides Parlour's own package" in said


def test_a_plain_folder_of_the_same_name_hides_nothing(tmp_path):
    (tmp_path / "storage").mkdir()
    assert run_python("from parlour import new_game", tmp_path).returncode == 0
