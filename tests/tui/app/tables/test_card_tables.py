import re

from domain.analysis.review import judge
from parlour.services.settings import Settings, load_settings
from tests.playing import stacked
from tests.tui.app import scenes
from tests.tui.app.driving import entries, moves, playing

PEOPLE = ["Ana", "Ivo", "Eva", "Max"]


def poker(log, top, **options):
    deals = [stacked("poker", top)]
    return log.new_game("poker", deals=deals, options=options)


async def test_poker_keeps_its_bet_until_the_credits_fall_short(log):
    game = poker(log, "8S 8D 2C 4H 10C", credits=7)
    async with playing(log, game) as visitor:
        await visitor.press("minus", "enter")
        assert "Pair of eights: pays from jacks up" in visitor.text
        await visitor.press(*"12345", "enter", "enter")
    assert moves(log) == ["bet 4", "stand", "bet 3"]


async def test_poker_by_mouse_and_by_arrows(log):
    async with playing(log, poker(log, "JS JD 2C 4H 10C")) as visitor:
        await visitor.click("  Deal  ")
        assert "▸Jacks or better" in visitor.text
        await visitor.click("J♠")
        await visitor.press("right", "right", "up")
        await visitor.click("  Draw  ")
    assert moves(log) == ["bet 5", "swap 3 4 5"]


async def test_the_trainer_warns_and_counts_the_first_try(log):
    game = poker(log, "AS KS QS JS 2D")
    trainer = Settings(trainer=True, reduced_motion=True)
    async with playing(log, game, settings=trainer) as visitor:
        await visitor.press("enter", "enter")
        await visitor.until(lambda: "A♠ K♠ Q♠ J♠" in visitor.aside)
        await visitor.press("escape", *"1234", "enter")
    settings, _ = load_settings()
    assert (settings.trainer_holds, settings.trainer_best_holds) == (1, 0)
    assert moves(log) == ["bet 5", "swap 5"]


async def test_the_trainer_takes_a_hold_as_good_as_the_best(log):
    """Either pair may be kept in Deuces Wild."""
    trainer = Settings(trainer=True, reduced_motion=True)
    for keys in ("12", "34"):
        game = poker(log, "4S 4D 9C 9H KS", paytable="deuces-wild")
        async with playing(log, game, settings=trainer) as visitor:
            await visitor.press("enter", *keys, "enter")
        assert len(moves(log)) == 2


async def test_war_turns_autoplays_and_plays_out(log):
    game = log.new_game("war", seed="friday", options={"battles": 40})
    async with playing(log, game) as visitor:
        await visitor.press("enter")
        assert moves(log) == ["turn"]
        await visitor.press("plus", "plus", "space")
        await visitor.until(lambda: game.history.last_seq > 2)
        await visitor.press("end")
        await visitor.sees("The two piles over 40 battles")
        assert game.to_move is None


async def test_one_key_or_click_never_plays_a_card(log):
    deals = [stacked("santase", "AH 10H KH 9C JC QC QH JH 9H")]
    game = log.new_game("santase", players=["Ana"], deals=deals)
    async with playing(log, game) as visitor:
        await visitor.press("enter")
        await visitor.click("K♥")
        assert moves(log) == []
        await visitor.press("c")
        assert "before you have taken a trick" in visitor.prompt
        await visitor.click("K♥")
        await visitor.until(lambda: moves(log))
    assert moves(log)[0] == "play KH"


async def test_santase_exchanges_and_asks_before_closing(log):
    top = "AS 9D KH 9S JC QC QH JH 9H KC 10C AC AD"
    deals = [stacked("santase", top)]
    game = log.new_game("santase", players=["Ana"], deals=deals)
    game.play("play AS")
    game.play("play 9S")
    async with playing(log, game) as visitor:
        await visitor.press("t", "c")
        assert moves(log)[2:] == ["exchange"]
        await visitor.press("enter")
        assert "Closed by Ana" in visitor.text


async def test_belote_bids_by_keys_and_passes_when_it_must(log):
    game = log.new_game("belote", seed="friday", players=PEOPLE)
    async with playing(log, game) as visitor:
        await visitor.press("space", "x")
        assert "no bid to double" in visitor.prompt
        await visitor.press("6", "enter", "space", "enter")
        await visitor.until(lambda: len(moves(log)) == 3)
        await visitor.press("space", "x")
    assert moves(log) == ["bid all-trumps", "pass", "pass", "double"]


async def test_belote_marks_legal_cards_and_names_the_duty(log):
    deals = [stacked("belote", "AS 7H 8H KS 7D 8D")]
    game = log.new_game("belote", players=PEOPLE, deals=deals)
    for move in ["bid no-trumps", "pass", "pass", "pass", "play AS"]:
        game.play(move)
    async with playing(log, game) as visitor:
        await visitor.press("space")
        keys = visitor.lines[-3].split()
        assert len(keys) == len(game.legal_moves()) < 8
        await visitor.press(min({*"12345678"} - {*keys}), "enter")
        assert "must follow suit, since South led spades" in visitor.prompt
    assert len(moves(log)) == 5


async def test_a_hold_that_the_trainer_corrected_is_still_a_mistake(log):
    game = poker(log, "AS KS QS JS 2D")
    trainer = Settings(trainer=True, reduced_motion=True)
    async with playing(log, game, settings=trainer) as visitor:
        await visitor.press("enter", "enter")
        await visitor.until(lambda: "A♠ K♠ Q♠ J♠" in visitor.aside)
        await visitor.press("escape", *"1234", "enter")
    history = log.store.read(game.id).history
    verdict = judge(history, 2)
    assert (verdict.played, verdict.tried) == ("swap 5", "swap 1 2 3 4 5")
    assert verdict.mistake
    assert verdict.spared == verdict.cost
    assert "hinted" in log.games()[0].marks


async def test_a_hint_that_was_shown_is_noted(log):
    game = poker(log, "AS KS QS JS 2D")
    async with playing(log, game) as visitor:
        await visitor.press("enter", "ctrl+t")
        await visitor.sees("★ swap 2♦")
        await visitor.press(*"1234", "enter")
    assert entries(log, game.id)[2].hint == "swap 5"


async def test_more_hints_are_a_key_away_and_bad_ones_are_marked(log):
    async with playing(log, scenes.poker(log)) as visitor:
        await visitor.press("ctrl+t")
        await visitor.sees("★ swap 7♣")
        first = re.findall(r"✗ swap(?: \w+[♠♥♦♣])+", visitor.text)
        await visitor.press("pagedown")
        second = re.findall(r"✗ swap(?: \w+[♠♥♦♣])+", visitor.text)
        assert len({*first, *second}) == len(first) + len(second) == 5


async def test_a_call_has_its_key_beneath_it(log):
    async with playing(log, log.new_game("belote")) as visitor:
        y = next(y for y, line in enumerate(visitor.lines) if "[1]" in line)
        calls, keys = visitor.lines[y - 1 : y + 1]
        assert "▸ You (South)" in visitor.text
        assert not re.search(r"\d", calls)
        assert [calls[keys.index(key)] for key in "1234"] == [*"♣♦♥♠"]
