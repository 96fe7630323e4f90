import pytest

from domain.errors import ParlourError
from storage.local.paths import settings_path
from storage.local.settings import (
    Choices,
    Settings,
    load_settings,
    save_settings,
)
from tests.logs import says


def test_settings_come_back_as_they_were_saved():
    chosen = Settings(
        name="Иво", games={"war": Choices(("Ana",), {"battles": 9})}
    )
    save_settings(chosen)
    assert load_settings() == (chosen, None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_an_editor_saves_it(encoding):
    settings_path().write_bytes('{\r\n"name": "Zoë"}\r\n'.encode(encoding))
    assert load_settings() == (Settings(name="Zoë"), None)


@pytest.mark.parametrize(
    "text", ["", "{", "[]", '{"theme": "plaid"}', '{"name": "\\u001b[2J"}']
)
def test_a_damaged_file_gets_a_warning_and_is_kept(text):
    settings_path().write_text(text)
    settings, warning = load_settings()
    assert settings == Settings()
    assert says(warning, "bad-settings", path=str(settings_path()))
    save_settings(settings)
    assert settings_path().with_suffix(".damaged").read_text() == text


def test_the_log_is_never_taken_for_the_settings(log, monkeypatch):
    monkeypatch.setenv("PARLOUR_SETTINGS", str(log.path))
    assert "in use" in load_settings()[1].args["why"]
    with pytest.raises(ParlourError, match="in use"):
        save_settings(Settings())
    assert log.path.exists()
