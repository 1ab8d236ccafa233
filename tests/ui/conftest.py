import pytest

from tests.ui.sunset.popups import painter


@pytest.fixture(autouse=True)
def one_painter(monkeypatch):
    """Gives every launcher the same painter, so that no test draws the art of the one before it again."""
    monkeypatch.setattr("game.ui.screens.common.launcher.Painter", lambda library: painter())


@pytest.fixture
def painted_once(monkeypatch):
    """Paints one map of each size and one scene, for a slow test that reads no pixels."""
    paint_city, paint_scene, painted = painter().paint_city, painter().scene, {}

    def city(picture, window=None):
        size = window or picture
        if (size := (size.width, size.height)) not in painted:
            painted[size] = paint_city(picture, window)
        return painted[size]

    def scene(*arguments, **more):
        if "scene" not in painted:
            painted["scene"] = paint_scene(*arguments, **more)
        return painted["scene"]

    monkeypatch.setattr(painter(), "paint_city", city)
    monkeypatch.setattr(painter(), "scene", scene)
