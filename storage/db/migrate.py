"""Bringing a log's schema up to date. Importing this imports Alembic."""

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

import migrations

# Alembic keeps the migration that is running in module globals.
_ONE_AT_A_TIME = threading.Lock()


def alembic_config() -> Config:
    config, folder = Config(), Path(migrations.__file__).parent
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(connection: Connection) -> None:
    """Works inside the caller's transaction, so it is done whole or not."""
    config = alembic_config()
    config.attributes["connection"] = connection
    with _ONE_AT_A_TIME:
        command.upgrade(config, migrations.HEAD)
