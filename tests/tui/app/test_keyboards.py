"""Keys as kitty's protocol sends them, through Textual's own parser."""

from string import ascii_lowercase

import pytest
from textual._xterm_parser import XTermParser
from textual.events import Key

from tests.tui.app.driving import playing
from tui.app.keyboards import CONTROL_LETTERS, as_bound
from tui.app.keys import every_binding
from tui.app.remote.play_screen import RemotePlayScreen

QWERTY = "qwertyuiopasdfghjklzxcvbnm"
ROWS = {
    "russian": "йцукенгшщзфывапролдячсмить",
    "phonetic": "явертъуиопасдфгхйклзьцжбнм",
    "new-phonetic": "чшертъуиопасдфгхйклзжцвбнм",
    "bds": ",уеишщксдзьяаожгтнвюйъэфхп",
}


def sent(code, modifiers=1):
    return next(iter(XTermParser().feed(f"\x1b[{code};{modifiers}u")))


def with_control(sign, keyboard):
    return as_bound(sent(ord(sign), 5), keyboard).key


@pytest.mark.parametrize("layout", ROWS)
def test_ctrl_and_a_letter_is_the_key_in_that_place(layout):
    got = [with_control(sign, layout) for sign in ROWS[layout] + QWERTY]
    assert got == [f"ctrl+{letter}" for letter in QWERTY * 2]


@pytest.mark.parametrize(
    ("locale", "layout"), [("C.UTF-8", "phonetic"), ("ru_RU.UTF-8", "russian")]
)
def test_the_guess_follows_the_locale(monkeypatch, locale, layout):
    monkeypatch.setenv("LC_ALL", locale)
    for letter in CONTROL_LETTERS:
        sign = ROWS[layout][QWERTY.index(letter)]
        assert with_control(sign, "auto") == f"ctrl+{letter}"
    assert {with_control(sign, "auto") for sign in "й,"} == {"ctrl+q"}


def test_the_guess_knows_every_letter_that_is_bound():
    keys = {key for _, b in every_binding() for key in b.key.split(",")}
    bound = {it for it in ascii_lowercase if f"ctrl+{it}" in keys}
    remote = {b.key.removeprefix("ctrl+") for b in RemotePlayScreen.BINDINGS}
    assert bound == CONTROL_LETTERS | remote


@pytest.mark.parametrize(
    ("active", "key"), [((), "ctrl+r"), (["ctrl+k"], "ctrl+k")]
)
def test_a_remote_tables_letter_is_guessed_only_there(monkeypatch, active, key):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    assert as_bound(Key("ctrl+к", None), "auto", active).key == key


def test_the_keypad_is_the_main_keys():
    got = [as_bound(sent(code), "auto").key for code in range(57399, 57416)]
    signs = "full_stop slash asterisk minus plus enter equals_sign"
    assert got == [*"0123456789", *signs.split()]


async def test_the_app_hears_them(log, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    async with playing(log, log.new_game("poker")) as visitor:
        await visitor.press("subtract", "subtract", "add")
        assert visitor.app.screen.widget.bet == 4
        await visitor.pilot.press("ctrl+я")
        assert visitor.app.return_code == 0
