import pytest

from game.cli.campaigns import CAMPAIGNS
from tests.cli.conftest import cli, home
from tools.headless.files import store_in

__all__ = ["cli", "home"]


@pytest.fixture(params=list(CAMPAIGNS))
def campaign(request):
    return request.param


@pytest.fixture
def store(tmp_path):
    store = store_in(tmp_path)
    yield store
    store.close()
