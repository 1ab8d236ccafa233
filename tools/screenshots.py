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
SEEDS = ("lamp", "ember", "foyer", "attic", "porch", "stair")
CELL = 10


def is_asked(view, kind: str) -> bool:
    return view.question is not None and view.question.kind == kind


def evening_before_attacks(view, _answer) -> bool:
    """The map follows a squad, so all of them must be among the held buildings or their attackers."""
    fronts = {lot for it in view.attacks if it.night == view.day for lot in (it.source, it.target)}
    squads = set(view.squads())
    is_in_view = bool(squads & fronts) and squads <= {*fronts, *view.held}
    return view.phase is Phase.EVENING and len(view.held) >= 8 and is_in_view and not view.question


def fight_far_behind_by_day(view, _answer) -> bool:
    return is_asked(view, "push") and view.question.count >= 6 and view.phase is not Phase.NIGHT


def horde_at_a_defended_wall(view, answer) -> bool:
    is_due = any(attack.horde and attack.night == view.day for attack in view.attacks)
    return is_due and is_asked(view, "posts") and len(answer.jobs) >= 6


def dice_in_a_fight(view, _answer) -> bool:
    is_tray_open = isinstance(view.question, RerollQuestion)
    return view.day >= 4 and is_tray_open and view.question.test.purpose == "attack"


# A moment is a test of the view and of the bot's next command, so it is still found after the rules change.
MOMENTS = {
    "sunset": {
        "city": evening_before_attacks,
        "fight": fight_far_behind_by_day,
        "horde": horde_at_a_defended_wall,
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


def draw(campaign: str, seed: str, waiting: dict, home: Path) -> None:
    """Plays one game. It draws each moment that comes, and takes it from those that are waiting."""
    player = at_title(home, frontends={"sunset": SunsetFrontend(), "frost": FrostFrontend()})
    playthrough = bot_playthrough(player, seed, difficulty="normal", bot="careful", campaign=campaign)
    player.launcher.enter(player.app, playthrough)
    api = PlayerApi(playthrough.run)
    bot = BOTS[campaign]["careful"](api, seed)
    while waiting and not playthrough.run.outcome:
        command = bot.choose()
        for name in [name for name, has_come in waiting.items() if has_come(api.view(), command)]:
            save_picture(player, name)
            del waiting[name]
        playthrough.do(command)
    player.app.close()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(exist_ok=True)
    for campaign, moments in MOMENTS.items():
        waiting = dict(moments)
        for seed in SEEDS:
            if waiting:
                with tempfile.TemporaryDirectory() as home:
                    draw(campaign, seed, waiting, Path(home))
        if waiting:
            raise SystemExit(f"No game had a moment for {', '.join(waiting)}. Add to SEEDS.")


if __name__ == "__main__":
    main()
