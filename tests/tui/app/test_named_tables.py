from domain.catalogue import SANTASE
from parlour.services import named_tables
from tests.tui.app.driving import visiting

TO_SANTASE = "n", "right", "right"
PAST_THE_PLAYERS = ["down"] * 4


def options(log):
    return log.open("last").history.setup.options


async def test_a_table_is_explained_saved_and_started_again_in_one_key(log):
    async with visiting(log) as visitor:
        await visitor.press(*TO_SANTASE, *PAST_THE_PLAYERS, "down", "down")
        assert "stops by itself at 66" in visitor.text
        await visitor.press("right")
        assert "A false claim costs" in visitor.text
        await visitor.press("down", "down", *"[b]club", "enter", "escape")
        await visitor.press("right", "right", "right")
        assert "Santase ([b]club)" in visitor.prompt
        await visitor.press("3")
    assert log.store.count() == 2
    assert options(log) == named_tables.options_of(SANTASE, "[b]club")
    assert options(log)["claim"] == "manual"


async def test_choosing_a_table_fills_in_its_options(log):
    named_tables.save(SANTASE, "club", {"claim": "manual", "target": 7})
    async with visiting(log) as visitor:
        await visitor.press(*TO_SANTASE, *PAST_THE_PLAYERS)
        assert "The usual rules" in visitor.text
        await visitor.press("right", "down", "down", "right")
        assert "Other, as below" in visitor.text
        await visitor.press("left", "enter", "escape", *TO_SANTASE)
        assert "club" in visitor.text
    usual = {"failed-close": 3, "clock": "none"}
    assert options(log) == usual | {"target": 7, "claim": "manual"}


async def test_a_table_is_forgotten_after_a_question(log):
    named_tables.save(SANTASE, "club", {"target": 7})
    async with visiting(log) as visitor:
        await visitor.press(*TO_SANTASE, *PAST_THE_PLAYERS, "right", "delete")
        assert named_tables.tables_of(SANTASE)
        await visitor.press("enter")
        assert "club" not in visitor.text
    assert named_tables.tables_of(SANTASE) == {}


async def test_a_bad_name_starts_nothing(log):
    async with visiting(log) as visitor:
        await visitor.press("n", *["down"] * 5, *"x" * 41, "enter")
        assert "1 to 40 characters" in visitor.text
    assert log.store.count() == 0


async def test_the_app_keeps_a_table_that_was_saved_elsewhere(log):
    async with visiting(log) as visitor:
        named_tables.save(SANTASE, "club", {})
        await visitor.press("f2", "enter")
    assert [*named_tables.tables_of(SANTASE)] == ["club"]
