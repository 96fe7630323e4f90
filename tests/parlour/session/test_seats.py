import pytest

from domain.catalogue import GAMES
from domain.engine.events import OPEN, PUBLIC, Beat
from domain.errors import GameMovedOn, IllegalMove
from parlour.services.replay import open_replay
from tests.conformance import cards_in
from tests.domain.games.scrabble.scrabble_games import dealt, played
from tests.logs import refused, save
from tests.playing import new_game, play_at_random, random_moves
from tests.whereabouts import hidden_cards

TWO = ["Ana", "Ivo"]


def hidden_from(game, viewer):
    history = game.history
    state, events = history.positions[-1].state, history.standing_events()
    return hidden_cards(history.table, state, events, viewer)


def of_this_deal(update):
    """The deal before it may end with its cards face up."""
    steps, events = update.steps, update.entry.events
    if steps[1:] and Beat.DEAL in steps[-1].beats:
        return steps[-1], events[-len(steps[-1].events) :]
    return update


@pytest.mark.parametrize("name", ["poker", "war", "santase", "belote"])
def test_a_seats_updates_hold_no_hidden_card(name):
    game = new_game(name, seed="s")
    viewers = [*range(len(game.scores)), PUBLIC]
    for _ in random_moves(game, 16):
        for viewer in viewers:
            latest = game.host.seat(viewer).updates()[-1]
            hidden = hidden_from(game, viewer)
            assert hidden
            assert not cards_in(of_this_deal(latest)) & hidden


def test_a_seats_updates_do_not_depend_on_hidden_tiles():
    twins = [
        played(dealt(f"HALO{kept} EEEEIII {drawn}"), "8G HALO", "pass", swap)
        for kept, drawn, swap in [
            ("QZX", "BBCCFF", "exchange QB"),
            ("JKV", "MMPPWW", "exchange KM"),
        ]
    ]
    for viewer in (0, 1, PUBLIC):
        one, two = ([*game.host.seat(viewer).updates()] for game in twins)
        assert (one == two) is (viewer != 0)


def test_updates_begin_after_the_entry_named_and_take_in_other_writers(log):
    game = save(log, "poker", 2)
    seat, other = game.host.seat(0), play_at_random(log.open("last"), 1)
    assert [update.entry.seq for update in seat.updates(1)] == [2, 3]
    assert [update.entry.seq for update in seat.updates()[:2]] == [0, 1]
    assert seat.updates()[-1].receipt == other.receipt


def test_a_move_that_answers_an_earlier_entry_is_refused():
    game = new_game("war")
    seat = game.host.seat(0)
    seat.submit("turn", 0)
    with pytest.raises(GameMovedOn):
        seat.submit("turn", 0)
    assert game.history.last_seq == 1
    seat.submit("resign", 0)
    assert game.winners == [1]


def test_a_check_gives_the_logs_spelling_and_moves_nothing():
    game = play_at_random(new_game("poker"), 1)
    assert game.host.seat(0).check("HOLD 2 3") == "swap 1 4 5"
    assert game.history.last_seq == 1


def test_a_seat_moves_only_for_itself():
    game = new_game("santase", players=TWO)
    move, waiting = game.legal_moves()[0], game.host.seat(1 - game.to_move)
    with refused("out-of-turn", IllegalMove):
        waiting.submit(move, 0)


@pytest.mark.parametrize("move", ["bet 1", "resign"])
def test_the_public_seat_cannot_move(move):
    game = new_game("poker")
    with refused("no-seat", IllegalMove):
        game.host.seat(PUBLIC).submit(move, 0)
    with refused("no-seat", IllegalMove):
        game.host.seat(PUBLIC).check(move)
    assert game.history.last_seq == 0


def test_a_bots_move_chosen_before_a_take_back_is_dropped():
    """The same lead comes again, so only its number shows it to be stale."""
    game = new_game("santase", seed="friday", players=["Ana", "bot:easy"])
    seat = game.host.seat(0)
    seat.submit("AH", 0)
    commit = seat.wait()
    seat.submit("take back", 1)
    seat.submit("AH", 2)
    with pytest.raises(GameMovedOn):
        commit()
    assert game.history.last_seq == 3
    seat.wait()()
    assert game.history.entries[4].seat == 1


def test_help_is_not_noted_on_a_move_after_another_writers(log):
    game = save(log, "poker", 1)
    game.host.note_help(hint="stand")
    log.open("last").play("stand")
    game.host.catch_up()
    game.play("bet 1")
    assert game.history.entries[-1].hint is None


@pytest.mark.parametrize(
    ("name", "players", "shared", "has_curtains"),
    [
        ("santase", ["Ana"], 0, False),
        ("santase", ["bot:easy", "Ana"], 1, False),
        ("santase", TWO, PUBLIC, True),
        ("santase", ["bot:easy"], PUBLIC, False),
        ("war", TWO, PUBLIC, False),
    ],
)
def test_one_keyboard_sees_what_all_its_people_know(
    name, players, shared, has_curtains
):
    seats = new_game(name, players=players).host.seats_here()
    assert (seats.info.viewer, seats.has_curtains) == (shared, has_curtains)


def test_a_keyboard_never_holds_a_bots_seat():
    game = new_game("santase", seed="friday")
    seats = game.host.seats_here(sets_pace=True)
    assert seats.to_move(seats.shared.updates()[-1]).info.viewer == 0
    game.play("AH")
    assert seats.to_move(seats.shared.updates()[-1]) is None
    assert seats[1].info.viewer == 0


@pytest.mark.parametrize("sets_pace", [False, True])
def test_a_keyboard_may_set_the_pace_of_a_game_without_choices(sets_pace):
    seats = new_game("war", players=["bot:easy"]).host.seats_here(sets_pace)
    assert bool(seats.to_move(seats.shared.updates()[-1])) is sets_pace


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_ends_where_the_seat_does(log, name):
    game = save(log, name, 6)
    replay, live = (
        open_replay(log.store, "last"),
        game.host.seat(0).updates()[-1],
    )
    last = replay.update(replay.moments[-1], 0)
    assert (last.entry, last.view, last.receipt) == (
        live.entry,
        live.view,
        live.receipt,
    )


@pytest.mark.parametrize("name", ["santase", "belote"])
@pytest.mark.parametrize("wanted", [1, OPEN])
def test_a_replay_keeps_the_secrets_of_a_deal_that_goes_on(log, name, wanted):
    game = save(log, name, 3)

    def leaked(viewer=None):
        replay = open_replay(log.store, "last", viewer)
        return (
            cards_in([replay.update(m, wanted) for m in replay.moments])
            & hidden
        )

    hidden = hidden_from(game, 0)
    assert not leaked()
    assert leaked(OPEN)
    game.play("resign")
    assert leaked(0)


def test_a_replay_opens_a_deal_once_the_next_has_begun(log):
    save(log, "santase", 40)
    replay = open_replay(log.store, "last")
    first, *_, last = (replay.viewer_at(m, OPEN) for m in replay.moments)
    assert (first, last) == (OPEN, 0)


def test_the_move_that_ends_a_deal_opens_it_but_not_the_next(log):
    game = log.new_game("santase", seed="s")
    while game.scores == [0, 0]:
        play_at_random(game, 1)
    replay = open_replay(log.store, "last")
    *_, scored, dealt_again = replay.moments
    assert [replay.viewer_at(m, OPEN) for m in (scored, dealt_again)] == [
        OPEN,
        0,
    ]
    next_deal = replay.update(scored, OPEN).entry.events[-1]
    assert next_deal.beat is Beat.DEAL
    assert not cards_in(next_deal) & hidden_from(game, 0)
