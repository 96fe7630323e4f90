import re

import pytest

from tests.made_up_language import in_english, speak_made_up
from tests.tui.app.driving import Visitor
from tests.tui.app.scenes import SCENES, fixed_ids_and_times, staged

NO_WORDS = re.compile(
    r"Ana|Ivo|Vera|Boris|Mila|Theo|Parlour|[0-9a-f]{8,}|\w*[A-Z]\w*[A-Z]\w*"
    r"|Jacks or Better|html|poker-\S*"
    r"|Enter|Esc|Ctrl|Shift|Tab|Del\w*|Backspace|Home|End|Pg(Up|Dn)|\S*[/=]\S*"
)
"""Names, ids, tiles, keycaps, files, and options as they are typed."""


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
            text = NO_WORDS.sub("", Visitor(pilot).text)
    assert re.findall(r"[A-Za-z]{3,}", text) == []
