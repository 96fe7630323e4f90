import pytest

from domain.catalogue import GAMES
from tests.conformance import CHECKS


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("name", GAMES)
def test_every_listed_game_conforms(name, check):
    check(name)
