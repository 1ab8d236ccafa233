import pytest

from tests.content.sample_content import ASSETS, Workspace, write


@pytest.fixture
def workspace(tmp_path):
    write(tmp_path / "assets", ASSETS)
    return Workspace(tmp_path)
