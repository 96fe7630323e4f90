import pytest

from domain.engine.events import Beat
from domain.engine.updates import all_steps, steps_of
from tests.playing import new_game, play_at_random


@pytest.fixture(scope="module")
def history():
    return play_at_random(new_game("santase", seed="steps"), 60).history


def entries_with(history, *beats):
    return [
        entry.seq
        for entry in history.entries
        if {event.beat for event in entry.events} - {None} == {*beats}
    ]


def test_steps_cover_each_event_once_and_end_where_the_entry_does(history):
    steps = all_steps(history)
    for entry, position in zip(history.entries, history.positions, strict=True):
        own = [step for step in steps if step.seq == entry.seq]
        covered = [number for step in own for number in step.events]
        assert covered == list(range(len(entry.events)))
        assert [step for step in own if step.is_last] == own[-1:]
        assert own[-1].state is position.state


def test_the_end_of_a_deal_shows_the_trick_the_score_and_the_deal(history):
    seq = entries_with(history, Beat.TRICK, Beat.SCORE, Beat.DEAL)[0]
    trick, score, deal = steps = steps_of(history, seq)
    assert [s.beats for s in steps] == [
        (Beat.TRICK,),
        (Beat.SCORE,),
        (Beat.DEAL,),
    ]
    scores = [history.rules.standing(step.state).scores for step in steps]
    assert scores[0] == history.standing(seq - 1).scores != scores[1]
    assert trick.state != score.state != deal.state


def test_a_trick_rests_before_the_draw_only_when_asked(history):
    seq = entries_with(history, Beat.TRICK)[0]
    assert len(steps_of(history, seq)) == 1
    assert len(steps_of(history, seq, every_trick=True)) == 2


def test_a_move_taken_back_is_one_step_to_the_old_state():
    game = play_at_random(new_game("santase", seed="steps"), 1)
    game.play("take back", seat=game.history.entries[1].seat)
    (step,) = steps_of(game.history, 2)
    assert step.state == game.history.positions[0].state
