"""Tours a campaign's speedrun: the timer, the splits, the records and the replay viewer."""

from game.engine.codec import decoder
from game.engine.commands import Command, Setup
from game.ui.screens.common.speedrun.records import RecordsScreen
from game.ui.screens.common.speedrun.viewer import watch
from tools import replays
from tools.all_screens.steps import reopen


def tour(player, campaign):
    """Plays a stored game to its end, and then half of it again, more slowly, against that record."""
    app, launcher = player.app, player.launcher
    stored = replays.whole_games(replays.FOLDER, campaign)[0]
    record = race(player, campaign, stored, len(stored.moves), ms_a_command=3000)
    yield "ending"
    player.act("race.splits")
    yield "splits_finished"
    player.click_text(app.tr("Share this run"))
    yield "share"
    race(player, campaign, stored, len(stored.moves) // 2, ms_a_command=3200)
    yield "timer"
    player.act("race.splits")
    yield "splits"
    launcher.leave(app)
    app.push(RecordsScreen(app, launcher))
    yield "records"
    watch(app, launcher, record.path)
    player.act(*["page_down"] * 9, "right")
    yield "viewer"
    player.act("viewer.jump")
    yield "turn_prompt"


def race(player, campaign, stored, commands, ms_a_command):
    """Gives at least that many of a stored game's commands, and stops where no question is open."""
    playthrough = player.launcher.store.start(Setup(campaign, stored.seed, stored.difficulty, category="set"))
    player.launcher.enter(player.app, playthrough)
    game = playthrough.run.game
    for number, (raw, _) in enumerate(stored.moves, 1):
        command = decoder(Command, type(game))(raw)
        if number == len(stored.moves):
            playthrough.do(command)  # This saves it, which is too slow to do for each.
        elif number <= commands or game.decision:
            playthrough.run.do(command, number * ms_a_command)
        else:
            break
    reopen(player)
    return playthrough
