import pytest

from tests.world.worlds import GAMES


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def lido(table, game):
    """Solo, with every die asked for."""
    return table(GAMES[game], mode="solo")
