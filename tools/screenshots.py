"""Draws the README's pictures from the real game, played by a bot: `python -m tools.screenshots`."""

import argparse
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from game.bots.registry import BOTS
from game.city.clock import Phase
from game.engine.run import PlayerApi
from game.frost.view import RerollQuestion
from game.ui.screens.frost.frontend import FrostFrontend
from game.ui.screens.sunset.frontend import SunsetFrontend
from tools.headless.launch import at_title, bot_playthrough

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SEED = "lamp"
CELL = 10


def is_asked(view, kind: str) -> bool:
    return view.question is not None and view.question.kind == kind


def evening_before_attacks(view) -> bool:
    return view.day >= 13 and view.phase is Phase.EVENING and len(view.attacks) > 1 and not view.question


def fight_far_behind_by_day(view) -> bool:
    return is_asked(view, "push") and view.question.count >= 10 and view.phase is not Phase.NIGHT


def late_horde_at_the_wall(view) -> bool:
    is_due = any(attack.horde and attack.night == view.day for attack in view.attacks)
    return view.day >= 10 and is_asked(view, "posts") and is_due


def dice_in_a_fight(view) -> bool:
    is_tray_open = isinstance(view.question, RerollQuestion)
    return view.day >= 4 and is_tray_open and view.question.test.purpose == "attack"


# A moment is described, and not numbered, so that it is still found after the rules change.
MOMENTS = {
    "sunset": {
        "city": evening_before_attacks,
        "fight": fight_far_behind_by_day,
        "horde": late_horde_at_the_wall,
    },
    "frost": {"frost": dice_in_a_fight},
}


def save_picture(player, name: str) -> None:
    player.launcher.reopen(player.app)
    for _ in range(3):  # Each wait lets one banner or animation end.
        player.wait(10)
    file = BytesIO()
    file.name = "picture.png"
    player.screenshot(file, CELL)
    picture = Image.open(file).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    picture.save(FOLDER / f"{name}.png", optimize=True)


def draw(campaign: str, home: Path) -> None:
    """Plays one game, and draws the first time that each of the campaign's moments comes."""
    player = at_title(home, frontends={"sunset": SunsetFrontend(), "frost": FrostFrontend()})
    playthrough = bot_playthrough(player, SEED, difficulty="normal", bot="careful", campaign=campaign)
    player.launcher.enter(player.app, playthrough)
    api, waiting = PlayerApi(playthrough.run), dict(MOMENTS[campaign])
    bot = BOTS[campaign]["careful"](api, SEED)
    while waiting and not playthrough.run.outcome:
        playthrough.do(bot.choose())
        for name in [name for name, has_come in waiting.items() if has_come(api.view())]:
            save_picture(player, name)
            del waiting[name]
    player.app.close()
    if waiting:
        raise SystemExit(f"The game ended with no moment for {', '.join(waiting)}. Try another SEED.")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(exist_ok=True)
    for campaign in MOMENTS:
        with tempfile.TemporaryDirectory() as home:
            draw(campaign, Path(home))


if __name__ == "__main__":
    main()
