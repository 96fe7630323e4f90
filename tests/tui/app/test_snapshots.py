"""After `--snapshot-update`, look at each picture that changed."""

import pytest

from tests.tui.app.scenes import SCENES, fixed_ids_and_times, staged


@pytest.mark.parametrize("name", SCENES)
def test_screen(snap_compare, log, name):
    with fixed_ids_and_times():
        app, arrange = staged(SCENES[name], log)
        size = SCENES[name].size
        assert snap_compare(app, terminal_size=size, run_before=arrange)
