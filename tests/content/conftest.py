import pytest

from tests.content.armoury import ASSETS, Workshop, write


@pytest.fixture
def shop(tmp_path):
    write(tmp_path / "assets", ASSETS)
    return Workshop(tmp_path)
