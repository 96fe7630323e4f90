import re

import pytest
from msgspec.structs import replace

from domain.catalogue import GAMES
from domain.errors import IllegalMove
from parlour.net import wire
from parlour.net.dialling import as_error
from parlour.services.settings import load_settings
from parlour.text import USUAL, languages, show, speak
from storage.wordlists import system
from tests.made_up_language import in_english, speak_made_up
from tests.tui.app.driving import (
    MEDIUM,
    STILL,
    Visitor,
    moves,
    playing,
    visiting,
)
from tests.tui.app.scenes import SCENES, fixed_ids_and_times, staged
from tests.tui.app.test_remote_screens import as_guest, prompted
from tui.app.dialogs.help import rules_page
from tui.app.lobby.game_rows import standing_of

NO_WORDS = re.compile(
    r"Ana|Ivo|Vera|Boris|Mila|Theo|Parlour|[0-9a-f]{8,}|\w*[A-Z]\w*[A-Z]\w*"
    r"|Jacks or Better|html|poker-\S*"
    r"|Enter|Esc|Ctrl|Shift|Tab|Del\w*|Backspace|Home|End|Pg(Up|Dn)|\S*[/=]\S*"
)
"""Names, ids, tiles, keycaps, files, and options as they are typed."""


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    speak(USUAL)


def left_over(visitor):
    return re.findall(r"[A-Za-z]{3,}", NO_WORDS.sub("", visitor.text))


@pytest.mark.parametrize("name", SCENES)
async def test_no_screen_has_an_untranslated_word(log, monkeypatch, name):
    async def sees(visitor, words):
        await visitor.until(
            lambda: in_english(words) in in_english(visitor.text)
        )

    speak_made_up(monkeypatch)
    monkeypatch.setattr(Visitor, "sees", sees)
    monkeypatch.setattr("tui.app.dialogs.help.rules_page", lambda game: "")
    with fixed_ids_and_times():
        app, arrange = staged(SCENES[name], log)
        async with app.run_test(size=SCENES[name].size) as pilot:
            await arrange(pilot)
            assert left_over(Visitor(pilot)) == []


async def test_nor_has_a_remote_table(evening, monkeypatch):
    speak_made_up(monkeypatch)
    evening.host("belote", ["guest", *["bot:easy"] * 3], {"capot": "flat"})
    async with as_guest(evening, agrees=False, size=(120, 40)) as visitor:
        await visitor.until(lambda: "capot=flat" in visitor.text)
        assert left_over(visitor) == []
        await visitor.press("enter")
        await prompted(visitor, "your-turn")
        assert left_over(visitor) == []


def test_a_guest_reads_a_hosts_refusal_in_its_own_language(evening):
    first, _ = evening.pair()
    with pytest.raises(IllegalMove) as refusal:
        first.play("close")
    speak("de")
    assert show(refusal.value.message).startswith("Zudrehen geht nicht")
    assert str(refusal.value).startswith("You cannot close")


@pytest.mark.parametrize(
    "parts",
    [
        '{"message":["","{n:>999999999}",null,{"n":1}]}',
        '{"message":["","Yes",null,{}]}',
        "[",
    ],
)
def test_parts_that_say_something_else_are_ignored(parts):
    speak("de")
    assert show(as_error(wire.Refused("x", "No", parts=parts)).message) == "No"


async def test_the_menu_changes_the_language_at_once_and_keeps_it(log):
    async with playing(log, log.new_game("belote")) as visitor:
        commands = visitor.app.get_system_commands(visitor.app.screen)
        next(it for it in commands if it.title == "Русский").callback()
        await visitor.sees("Ваш ход")
        await visitor.press("colon")
        assert left_over(visitor) == []
    assert load_settings()[0].language == "ru"


@pytest.mark.parametrize(
    ("code", "layout", "key"),
    [
        ("ru", "auto", "з"),
        ("bg", "auto", "П"),
        ("en", "bds", "з"),
        ("en", "auto", "з"),
    ],
)
async def test_a_letter_key_works_from_its_place(log, code, layout, key):
    speak(code)
    settings = replace(STILL, keyboard=layout)
    async with playing(
        log, log.new_game("belote"), settings=settings
    ) as visitor:
        await visitor.press(key)
    assert moves(log)[0] == "pass"


async def test_but_a_letter_is_text_in_a_field_and_on_the_board(log):
    speak("bg")
    async with playing(log, log.new_game("belote")) as visitor:
        await visitor.type_move("обяви пика")
    assert moves(log)[0] == "bid spades"
    async with playing(log, log.new_game("scrabble")) as visitor:
        await visitor.press("ж")
        assert "Ж" in visitor.prompt


async def test_a_key_is_remapped_in_the_settings(log):
    settings = replace(STILL, keys={"play.log": "f9"})
    async with playing(log, log.new_game("war"), settings=settings) as visitor:
        await visitor.press("ctrl+l")
        assert "╭─ Log" not in visitor.text
        await visitor.press("f9")
        assert "╭─ Log" in visitor.text


async def test_one_key_adds_the_systems_words_for_the_readers_tiles(
    log, monkeypatch, tmp_path
):
    path = tmp_path / "bulgarian"
    monkeypatch.setitem(
        system.SYSTEM_LISTS, "bulgarian", system.SystemList(path, "wbulgarian")
    )
    speak("bg")
    async with visiting(log) as visitor:
        await visitor.press("left", "n")
        await visitor.sees("wbulgarian")
        path.write_text("котка\nкуче\n", encoding="utf-8")
        await visitor.press("escape", "n")
        await visitor.sees("F3")
        await visitor.press("f3")
        await visitor.until(
            lambda: "F3" not in visitor.text and "…" not in visitor.text
        )
        await visitor.press("enter")
    options = log.store.read("last").history.table.options
    assert (options["tiles"], options["words"]) == ("bulgarian", "bulgarian")


def test_each_language_has_its_own_rules_pages(each_language):
    own = [rules_page(name) for name in GAMES]
    speak(USUAL)
    same = [
        name
        for name, page in zip(GAMES, own, strict=True)
        if page == rules_page(name)
    ]
    assert same == (list(GAMES) if each_language == USUAL else [])


async def test_tiles_without_a_word_list_start_no_game(log, monkeypatch):
    monkeypatch.delitem(system.SYSTEM_LISTS, "german")
    speak("de")
    async with visiting(log) as visitor:
        await visitor.press("left", "n", "enter")
        await visitor.sees("Füge eine Wortliste für diese Steine hinzu")
    assert not log.games()


async def test_scrabbles_sheet_gives_your_name_in_your_language(log):
    speak("de")
    game = log.new_game("scrabble", players=["You", "Ivo"])
    game.play("pass")
    game.play("pass")
    async with playing(log, game) as visitor:
        await visitor.press("space")
        await visitor.sees("D passe")


@pytest.mark.parametrize("code", languages())
async def test_the_statistics_footer_has_room_for_all_its_keys(log, code):
    speak(code)
    async with visiting(log) as visitor:
        await visitor.press("s")
        assert {"p", "Enter"} <= {*visitor.lines[-1].split()}


@pytest.mark.parametrize("code", languages())
async def test_the_library_names_the_winners_beside_a_mark(log, code):
    log.new_game("belote", seed="friday").play("resign")
    speak(code)
    async with visiting(log) as visitor:
        assert show(standing_of(log.games()[0])) in visitor.text


async def test_the_clock_field_says_none_in_the_readers_language(log):
    speak("bg")
    async with visiting(log, size=MEDIUM) as visitor:
        await visitor.press("n", "right", "right")
        assert "няма" in visitor.text
        assert "none" not in visitor.text


async def test_a_long_complaint_leaves_a_full_dialog_its_buttons(log):
    speak("bg")
    async with visiting(log, size=(80, 24)) as visitor:
        await visitor.press("n", *["right"] * 3, *["down"] * 15, "x", "enter")
        await visitor.sees("не е часовник")
        assert "Старт" in visitor.text
        assert "Няма часовник" not in visitor.text
