"""What must hold for any game. Each check takes a game's name."""

import random
import re
from collections import Counter

import msgspec
import pytest

from domain.engine import narration
from domain.engine.events import OPEN, PUBLIC, read_card, to_json
from domain.engine.history import History
from domain.engine.players import LEVELS
from domain.engine.updates import all_steps
from domain.errors import IllegalMove
from domain.message import YOU
from tests.playing import new_game, play_at_random, random_moves

MOVES = 90


def viewers(game):
    return [*range(len(game.scores)), PUBLIC, OPEN]


def replay_equals_live_state(name):
    game = play_at_random(new_game(name, seed="replay"), MOVES)
    live = game.history
    kinds = {kind.__struct_config__.tag: kind for kind in live.rules.events}

    def stored(event):
        kind = kinds[event.__struct_config__.tag]
        return msgspec.json.decode(
            to_json(event), type=kind, dec_hook=read_card
        )

    entries = [
        msgspec.structs.replace(entry, events=tuple(map(stored, entry.events)))
        for entry in live.entries
    ]
    wordless = type(live.rules)(live.setup.options, live.rules.seats)
    replayed = History(wordless, live.setup, entries)
    assert [p.state for p in replayed.positions] == [
        p.state for p in live.positions
    ]


def offered_moves_are_accepted_and_others_refused(name):
    game, sample, met = new_game(name, seed="offers"), random.Random(1), set()
    for _ in random_moves(game, MOVES):
        offered = game.legal_moves()
        assert len(set(offered)) == len(offered)
        for move in sample.sample(offered, min(len(offered), 20)):
            assert game.history.propose(move).move == move
            met.add(move)
        others = sorted(met - set(offered))
        for move in sample.sample(others, min(len(others), 20)):
            try:
                respelt = game.history.propose(move).move
            except IllegalMove:
                continue
            assert respelt != move
            assert respelt in offered
    with pytest.raises(IllegalMove):
        game.play("no such move")


def pieces_are_conserved(name):
    history = play_at_random(new_game(name, seed="pieces"), MOVES * 3).history
    pack = Counter(history.rules.pack())
    for position in history.positions:
        assert Counter(history.rules.pieces(position.state)) == pack


def _experience(game, seat):
    history = game.history
    return [
        (
            narration.seen_move(history, entry, seat),
            narration.seen_events(history, entry, seat),
        )
        for entry in history.entries
    ]


def hidden_pieces_do_not_change_a_view(name):
    """Two packs, two pieces apart: who saw the same must know the same."""
    pack, chance = list(new_game(name).history.rules.pack()), random.Random(2)
    compared = 0
    for _ in range(8):
        chance.shuffle(pack)
        other, (a, b) = pack.copy(), chance.sample(range(len(pack)), 2)
        other[a], other[b] = other[b], other[a]
        one, two = (new_game(name, seed="s", deals=[d]) for d in (pack, other))
        for move in random_moves(one, 14):
            for seat in viewers(one)[:-1]:
                if _experience(one, seat) == _experience(two, seat):
                    assert one.view(seat) == two.view(seat)
                    compared += pack != other
            if move not in two.legal_moves():
                break
            two.play(move)
    assert compared


def everything_can_be_told_and_drawn(name):
    game = play_at_random(new_game(name, seed="told"), MOVES)
    history = game.history
    for entry in history.entries:
        for viewer in viewers(game):
            for sentence in narration.sentences(history, entry, viewer):
                assert sentence.endswith((".", "!"))
            view = history.view(viewer, entry.seq)
            assert history.rules.picture(view, history.setup.names).headline
    facts = history.rules.facts(history.standing_events())
    assert len(facts) == len(game.scores)


def you_has_no_capital_within_a_sentence(name):
    seats = len(new_game(name).scores)
    players = [*["bot:easy"] * (seats - 1), YOU]
    game = play_at_random(new_game(name, seed="you", players=players), MOVES)
    history, said = game.history, []
    for step in all_steps(history):
        view = history.rules.view(step.state, OPEN)
        picture = history.rules.picture(view, history.setup.names)
        said += narration.sentences_of(history, step, OPEN)
        said += [narration.result_line(history, step.seq), picture.headline]
        said += [*picture.notes, *(f"({s.note})" for s in picture.spreads)]
    assert not [text for text in said if re.search(r"([^.] |\()You\b", text)]


def a_move_taken_back_comes_again(name):
    game = play_at_random(new_game(name, seed="again"), 5)
    earlier = list(game.history.entries)
    (taken_back,) = game.play("take back", seat=earlier[-1].seat)
    for entry in earlier[taken_back["to"] + 1 :]:
        game.play(entry.move)
        assert game.history.entries[-1].events == entry.events


def resigning_ends_the_game(name):
    game = play_at_random(new_game(name, seed="resign"), 2)
    scores = game.scores
    game.play("resign", seat=0)
    assert (game.to_move, game.scores) == (None, scores)
    assert 0 not in game.winners
    assert game.legal_moves() == []


def bots_choose_legal_moves_from_the_view_alone(name):
    game = new_game(name, seed="bots")
    for number, _ in enumerate(random_moves(game, 2 * len(LEVELS))):
        level = LEVELS[number // 2]
        chosen = game.hint(level)
        assert chosen in game.legal_moves()
        assert game.hint(level) == chosen


CHECKS = [
    replay_equals_live_state,
    offered_moves_are_accepted_and_others_refused,
    pieces_are_conserved,
    hidden_pieces_do_not_change_a_view,
    everything_can_be_told_and_drawn,
    you_has_no_capital_within_a_sentence,
    a_move_taken_back_comes_again,
    resigning_ends_the_game,
    bots_choose_legal_moves_from_the_view_alone,
]
