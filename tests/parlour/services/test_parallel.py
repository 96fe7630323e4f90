import multiprocessing
import os
import time
from types import SimpleNamespace

import pytest

from domain.errors import BadValue
from parlour.services import parallel
from tests.logs import refused


def slow_first(number):
    time.sleep(0.2 if number == 0 else 0)
    return number


def die_second(number):
    return os._exit(9) if number == 1 else time.sleep(60)


def refuse_third(number):
    if number == 2:
        raise BadValue("two", "Not two.")
    return number


def own_id(_):
    return os.getpid()


@pytest.mark.parametrize("count", [2, 3, 4, 5, 50])
def test_every_result_comes_in_order(count):
    with parallel.parallel_map(slow_first, range(count), 2) as results:
        assert list(results) == list(range(count))


def test_a_dead_worker_is_reported_without_waiting_for_the_others():
    started = time.monotonic()
    with (
        refused("worker-died"),
        parallel.parallel_map(die_second, range(9), 2) as results,
    ):
        list(results)
    assert time.monotonic() - started < 20
    assert multiprocessing.active_children() == []


def test_a_refusal_comes_after_the_results_before_it():
    with parallel.parallel_map(refuse_third, range(9), 2) as results:
        assert [next(results), next(results)] == [0, 1]
        with refused("two", BadValue):
            next(results)


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform="win32"))
    with parallel.parallel_map(own_id, range(70), 70) as results:
        assert len(set(results)) == 61
