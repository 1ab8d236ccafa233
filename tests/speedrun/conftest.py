import pytest

from tests.cli.conftest import campaign, cli, home

__all__ = ["campaign", "cli", "home"]


@pytest.fixture
def close_afterwards():
    """Returns a function that takes a driver, and closes its app when the test ends."""
    players = []
    yield lambda player: players.append(player) or player
    for player in players:
        player.app.close()
