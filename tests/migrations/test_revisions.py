import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import migrations
from parlour import open_log
from storage.db.errors import LogError
from storage.db.migrate import alembic_config
from storage.db.schema import metadata
from tests.logs import exported, save

NEXT_REVISION = """
from alembic import op
revision, down_revision = "next", "{head}"
def upgrade():
    op.execute("CREATE TABLE novelty (x)")
    op.execute("{then}")
"""


def test_the_constants_are_alembics_revisions():
    scripts = ScriptDirectory.from_config(alembic_config())
    newest_first = [script.revision for script in scripts.walk_revisions()]
    assert tuple(reversed(newest_first)) == migrations.REVISIONS
    assert scripts.get_heads() == [migrations.HEAD]


def test_the_revisions_build_the_schema():
    with open_log() as log, log.store.database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []


def test_only_the_first_launch_imports_alembic():
    open_log().close()
    script = "import parlour, sys; parlour.open_log(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "sqlalchemy" in loaded.split()
    assert not {"alembic", "numpy", "textual"} & set(loaded.split())


def release_a_revision(patch, folder, then):
    shutil.copytree(Path(migrations.__file__).parent, folder)
    script = NEXT_REVISION.format(head=migrations.HEAD, then=then)
    (folder / "versions" / "next.py").write_text(script)
    patch.setattr(migrations, "__file__", str(folder / "__init__.py"))
    patch.setattr(migrations, "REVISIONS", (*migrations.REVISIONS, "next"))
    patch.setattr(migrations, "HEAD", "next")


@pytest.fixture
def before():
    with open_log() as log:
        save(log)
        return exported(log)


def test_a_log_is_backed_up_before_it_is_upgraded(before, tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        release_a_revision(
            patch, tmp_path / "m", "INSERT INTO novelty SELECT 7"
        )
        with open_log() as log, log.store.database.reading() as connection:
            assert exported(log) == before
            assert connection.exec_driver_sql("SELECT x FROM novelty").scalar()
    with open_log(tmp_path / "games.db.before-next") as backup:
        assert exported(backup) == before


def test_a_failed_upgrade_changes_nothing(before, tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        release_a_revision(patch, tmp_path / "m", "DELETE FROM entries")
        with pytest.raises(LogError):
            open_log()
    with open_log() as log, log.store.database.reading() as connection:
        tables = connection.exec_driver_sql("SELECT name FROM sqlite_master")
        assert "novelty" not in tables.scalars().all()
        assert exported(log) == before
