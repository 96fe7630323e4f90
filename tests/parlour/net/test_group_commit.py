import asyncio
from functools import partial

from domain.errors import GameMovedOn, MistypedMove
from parlour.net.group_commit import GroupCommit
from storage.db.errors import FULL, LogError, log_error


def together(log, *writes):
    commits = GroupCommit(log.store)

    async def all_at_once():
        runs = (commits.run(host.journal, write) for host, write in writes)
        return await asyncio.gather(*runs, return_exceptions=True)

    return [type(outcome).__name__ for outcome in asyncio.run(all_at_once())]


def turn(game, move="turn"):
    return game.host, partial(game.host.play, move)


def stored_moves(log, games):
    return [log.store.read(game.id).history.last_seq for game in games]


def test_a_refused_move_spoils_no_other(log):
    games = [log.new_game("war") for _ in range(4)]
    log.open(games[2].id).play("turn")
    writes = turn(games[0]), turn(games[1], "bet 5"), *map(turn, games[2:])
    outcomes = ["Entry", MistypedMove.__name__, GameMovedOn.__name__, "Entry"]
    assert together(log, *writes) == outcomes
    assert stored_moves(log, games) == [1, 0, 1, 1]


def test_a_failed_commit_leaves_no_move_in_the_log_or_at_a_table(log):
    games = [log.new_game("war") for _ in range(2)]

    def fill_the_disk():
        raise log_error(log.store.path, FULL)

    writes = turn(games[0]), turn(games[0]), (games[1].host, fill_the_disk)
    assert together(log, *writes) == [LogError.__name__] * 3
    assert stored_moves(log, games) == [0, 0]
    assert together(log, *map(turn, games)) == ["Entry"] * 2
    assert stored_moves(log, games) == [1, 1]
    assert log.audit(games[0].id).ok
