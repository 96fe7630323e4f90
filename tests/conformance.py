"""What must hold for any game. Each check takes a game's name."""

import random
import re
from collections import Counter
from itertools import product
from pkgutil import resolve_name

import msgspec
import pytest

from domain.cards.card import Card
from domain.engine import narration
from domain.engine.deals import Deals
from domain.engine.events import OPEN, PUBLIC, Beat, read_card, to_json
from domain.engine.history import History
from domain.engine.players import LEVELS
from domain.engine.updates import redacted, steps
from domain.errors import IllegalMove
from domain.message import YOU, Message
from tests.domain.helpers import english, picture, said, stats
from tests.playing import new_game, play_at_random, random_moves
from tests.whereabouts import hidden_cards, pieces

MOVES = 90
_CARD = re.compile(r"(?<!\w)(?:10|[2-9JQKA])[SHDC♠♥♦♣](?!\w)")


def viewers(game):
    return [*range(len(game.scores)), PUBLIC, OPEN]


def replay_equals_live_state(name):
    game = play_at_random(new_game(name, seed="replay"), MOVES)
    live = game.history
    kinds = resolve_name(live.table.spec.events)

    def stored(event):
        return msgspec.json.decode(
            to_json(event), type=kinds, dec_hook=read_card
        )

    entries = [
        msgspec.structs.replace(entry, events=tuple(map(stored, entry.events)))
        for entry in live.entries
    ]
    replayed = History(live.table.with_words(None), live.setup, entries)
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
    pack = Counter(history.table.spec.pack(history.table.options))
    for position in history.positions:
        assert Counter(pieces(history.table, position.state)) == pack


def _experience(game, seat):
    history = game.history
    return [redacted(history, entry.seq, seat) for entry in history.entries]


def everything_shown(game, seq, viewer):
    """The entry, the steps, the sentences and the pictures that it gets."""
    entry = redacted(game.history, seq, viewer)
    own = steps(game.history, seq, viewer, every_trick=True)
    drawn = [picture(game, step.view) for step in own]
    return entry, own, said(game, viewer, seq), drawn


def cards_in(value):
    """The code of each card that it holds or spells, however deep."""
    match value:
        case Card():
            return {value.code}
        case str():
            return {Card.parse(it).code for it in _CARD.findall(value)}
        case Message():
            return cards_in([str(value), *value.args.values()])
        case msgspec.Struct():
            return cards_in(msgspec.structs.astuple(value))
        case tuple() | list():
            return set().union(*map(cards_in, value))
    return set()


def _moments(history):
    """Each event's entry, the state after it, and its deal's events so far."""
    state, deal = history.rules.initial(history.setup), []
    for entry in history.entries:
        for event in entry.events:
            state = history.rules.evolve(state, event)
            deal = [event] if event.beat is Beat.DEAL else [*deal, event]
            yield entry.seq, state, deal


def no_viewer_is_shown_a_hidden_card(name):
    games = [play_at_random(new_game(name, seed=s), MOVES) for s in "ab"]
    for game, viewer in product(games, viewers(games[0])[:-1]):
        history, table = game.history, game.history.table
        always = {}
        for seq, state, deal in _moments(history):
            hidden = hidden_cards(table, state, deal, viewer)
            always[seq] = always.get(seq, hidden) & hidden
            view = history.rules.view(state, viewer)
            shown = [view, picture(game, view)]
            if event := history.rules.redact(deal[-1], viewer):
                shown += event, table.presenter.describe(event, table.names)
            assert not cards_in(shown) & hidden, (seq, viewer)
        for seq, hidden in always.items():
            shown = everything_shown(game, seq, viewer)
            assert not cards_in(shown) & hidden, (seq, viewer)


def hidden_pieces_do_not_change_a_view(name):
    """Two packs, two pieces apart: who saw the same must know the same."""
    table = new_game(name).history.table
    pack, chance = list(table.spec.pack(table.options)), random.Random(2)
    compared = 0
    for _ in range(8):
        chance.shuffle(pack)
        other, (a, b) = pack.copy(), chance.sample(range(len(pack)), 2)
        other[a], other[b] = other[b], other[a]
        one, two = (new_game(name, seed="s", deals=[d]) for d in (pack, other))
        for move in random_moves(one, 14):
            for seat in viewers(one)[:-1]:
                if _experience(one, seat) == _experience(two, seat):
                    assert one.history.view(seat) == two.history.view(seat)
                    compared += pack != other
            if move not in two.legal_moves():
                break
            two.play(move)
    assert compared


def everything_can_be_told_and_drawn(name):
    game = play_at_random(new_game(name, seed="told"), MOVES)
    for entry in game.history.entries:
        for viewer in viewers(game):
            *_, sentences, drawn = everything_shown(game, entry.seq, viewer)
            assert all(it.code and str(it)[-1] in ".!" for it in sentences)
            assert all(str(it.headline) for it in drawn)
    named = game.history.table.presenter.statistics
    for own in stats(game):
        assert {*own.counts, *own.records} <= set(named)


def you_has_no_capital_within_a_sentence(name):
    seats = len(new_game(name).scores)
    players = [*["bot:easy"] * (seats - 1), YOU]
    game = play_at_random(new_game(name, seed="you", players=players), MOVES)
    history, texts = game.history, []
    for seq in range(len(history.entries)):
        *_, sentences, drawn = everything_shown(game, seq, OPEN)
        result = narration.result_line(history.table, history.standing(seq))
        texts += english([*sentences, result])
        for it in drawn:
            texts += english([it.headline, *it.notes])
            texts += [f"({spread.note})" for spread in it.spreads]
    assert not [text for text in texts if re.search(r"([^.] |\()You\b", text)]


def a_new_field_in_a_view_changes_no_move(name):
    game = new_game(name, seed="wider")
    for _ in random_moves(game, 6):
        view = game.history.view(game.to_move)
        wider = msgspec.defstruct(
            "Wider", [("new", int, 7)], bases=(type(view),)
        )
        for bot in map(game.history.table.bot, LEVELS):
            same = wider(*msgspec.structs.astuple(view))
            assert bot.choose(same) == bot.choose(view)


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


def the_deals_cover_the_moves_that_stand(name):
    game = play_at_random(new_game(name, seed="sheet"), 5)
    game.play("take back", seat=game.history.entries[-1].seat)
    history = play_at_random(game, MOVES, seed=1).history
    deals, stand = Deals(history), [p.entry.seq for p in history.line()[1:]]
    assert [seq for deal in deals.played for seq in deal.moves] == stand
    assert deals.scores(deals.played[-1]) == history.standing().scores
    for number, deal in enumerate(deals.played, start=1):
        made_in = {deals.number_at(seq, is_whole=False) for seq in deal.moves}
        assert made_in == {number}
        assert deals.number_at(deal.opened) == deal.number == number
        assert str(deals.summary(deal)).endswith(".")
        codes = {tag for tag in deals.tags(deal) if not tag.isupper()}
        assert codes <= set(history.table.spec.tags)


def no_deal_tells_of_a_hidden_card(name):
    history = play_at_random(new_game(name, seed="sheet"), MOVES).history
    for seq, state, events in _moments(history):
        so_far = History(
            history.table, history.setup, history.entries[: seq + 1]
        )
        if state == so_far.positions[-1].state:
            told = list(map(Deals(so_far).summary, Deals(so_far).begun[-1:]))
            hidden = hidden_cards(history.table, state, events, PUBLIC)
            assert not cards_in(told) & hidden, seq


CHECKS = [
    replay_equals_live_state,
    offered_moves_are_accepted_and_others_refused,
    pieces_are_conserved,
    no_viewer_is_shown_a_hidden_card,
    hidden_pieces_do_not_change_a_view,
    a_new_field_in_a_view_changes_no_move,
    everything_can_be_told_and_drawn,
    you_has_no_capital_within_a_sentence,
    a_move_taken_back_comes_again,
    resigning_ends_the_game,
    the_deals_cover_the_moves_that_stand,
    no_deal_tells_of_a_hidden_card,
    bots_choose_legal_moves_from_the_view_alone,
]
