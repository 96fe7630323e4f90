import subprocess
import sys
from pathlib import Path

import pytest

from domain.errors import ParlourError
from storage.auditing import audit_file
from storage.files import open_input
from storage.importing import import_files
from tests.logs import save
from tui.app.dialogs.importing import paths_in


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
def test_an_open_log_is_not_touched_by_any_name(log, other_log, link, ending):
    alias = log.path.with_name("alias")
    link(alias, f"{other_log.path}{ending}")
    with pytest.raises(OSError, match="in use"):
        open_input(alias)
    with pytest.raises(ParlourError, match="in use"):
        list(audit_file(alias, log.shelf))
    with pytest.raises(ParlourError, match="locked"):
        log.backup(alias, force=True)


def test_a_closed_log_is_a_file_like_any_other(log):
    log.close()
    with open_input(log.path) as file:
        assert file.read(6) == b"SQLite"


def test_importing_the_logs_folder_leaves_its_locks(log):
    save(log)
    outcomes = import_files(log, sorted(log.path.parent.iterdir()))
    assert ["in use" in outcome.message for outcome in outcomes] == [True] * 3
    listing = [sys.executable, "-m", "parlour", "list", "--db", log.path]
    subprocess.run(listing, check=True, capture_output=True)
    assert Path(f"{log.path}-wal").exists()


def test_the_import_dialog_passes_over_the_log(log, tmp_path):
    (tmp_path / "club.gcg").touch()
    assert paths_in(str(tmp_path)) == [tmp_path / "club.gcg"]
