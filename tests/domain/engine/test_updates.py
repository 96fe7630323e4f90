import pytest
from msgspec.structs import replace

from domain.engine.events import OPEN, PUBLIC, Beat
from domain.engine.updates import redacted, steps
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
    for entry in history.entries:
        own = steps(history, entry.seq, OPEN)
        assert sum((step.events for step in own), ()) == entry.events
        assert own[-1].view == history.view(OPEN, entry.seq)


def test_the_end_of_a_deal_shows_the_trick_the_score_and_the_deal(history):
    seq = entries_with(history, Beat.TRICK, Beat.SCORE, Beat.DEAL)[0]
    trick, score, deal = own = steps(history, seq, OPEN)
    assert [s.beats for s in own] == [
        (Beat.TRICK,),
        (Beat.SCORE,),
        (Beat.DEAL,),
    ]
    scores = [step.standing.scores for step in own]
    assert scores[0] == history.standing(seq - 1).scores != scores[1]
    assert trick.view != score.view != deal.view


def test_a_trick_rests_before_the_draw_only_when_asked(history):
    seq = entries_with(history, Beat.TRICK)[0]
    assert len(steps(history, seq, OPEN)) == 1
    assert len(steps(history, seq, OPEN, every_trick=True)) == 2


def test_a_move_taken_back_is_one_step_to_the_old_state():
    game = play_at_random(new_game("santase", seed="steps"), 1)
    game.play("take back", seat=game.history.entries[1].seat)
    (step,) = steps(game.history, 2, OPEN)
    assert step.view == game.history.view(OPEN, 0)


def annotated(**more):
    history = new_game("belote").history
    history.append(replace(history.propose("pass"), **more))
    return history


def test_others_learn_that_help_was_given_but_not_what_it_was():
    history = annotated(hint="bid clubs", tried="bid hearts")
    assert redacted(history, 1, 0) == history.entries[1]
    for viewer in (1, 2, PUBLIC):
        entry = redacted(history, 1, viewer)
        assert (entry.hint, entry.tried) == ("", None)


def test_a_note_is_kept_from_the_other_seats():
    history = annotated(note="I held three jacks.")
    assert not any(redacted(history, 1, seat).note for seat in range(4))
    history.append(history.propose("resign"))
    notes = [bool(redacted(history, 1, seat).note) for seat in range(4)]
    assert notes == [True, False, False, False]
