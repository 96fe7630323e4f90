import subprocess
import sys
from pathlib import Path

import pytest

from domain.errors import ParlourError
from parlour.services.audit import audit_file
from parlour.services.importing import import_files
from parlour.services.settings import typed_paths
from storage.local.files import open_input
from tests.logs import refused, save


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
def test_an_open_log_is_not_touched_by_any_name(log, other_log, link, ending):
    alias = log.path.with_name("alias")
    link(alias, f"{other_log.path}{ending}")
    with pytest.raises(OSError, match="in use"):
        open_input(alias)
    with pytest.raises(ParlourError, match="in use"):
        list(audit_file(log.store, alias))
    with refused("log-is-locked"):
        log.backup(alias, force=True)


def test_a_closed_log_is_a_file_like_any_other(log):
    log.close()
    with open_input(log.path) as file:
        assert file.read(6) == b"SQLite"


def test_importing_the_logs_folder_leaves_its_locks(log):
    save(log)
    outcomes = import_files(log.store, sorted(log.path.parent.iterdir()))
    assert ["in use" in str(outcome.message) for outcome in outcomes] == [
        True
    ] * 3
    listing = [sys.executable, "-m", "parlour", "list", "--db", log.path]
    subprocess.run(listing, check=True, capture_output=True)
    assert Path(f"{log.path}-wal").exists()


def test_the_import_dialog_passes_over_the_log(log, tmp_path):
    (tmp_path / "club.gcg").touch()
    assert typed_paths(str(tmp_path)) == [tmp_path / "club.gcg"]
