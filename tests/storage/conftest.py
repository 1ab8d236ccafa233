import pytest

from game.cli.campaigns import CAMPAIGNS
from tests.storage.runs import shelf_in


@pytest.fixture(params=list(CAMPAIGNS))
def campaign(request):
    return request.param


@pytest.fixture
def shelf(tmp_path):
    shelf = shelf_in(tmp_path)
    yield shelf
    shelf.close()
