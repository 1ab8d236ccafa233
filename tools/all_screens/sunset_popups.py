"""Tours After Sunset's rarer screens from a first morning, with a given number of survivors."""

from msgspec.structs import replace

from game.city.clock import TURNS_A_DAY
from game.sunset.actions.fight import Fight
from game.sunset.actions.push import Push
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.components import Enemy, Held
from game.sunset.events import Fought, HordeMarched, HordeTurned, InfectionChanged, Joined
from game.sunset.rules.attacks import quietest_approach
from game.sunset.rules.knowledge import scout_lots
from game.sunset.rules.packs import add_pack
from game.sunset.rules.projects import AskProject
from game.ui.screens.common.session import CommandResult
from game.ui.screens.sunset.city.announcement import announcement_of
from game.ui.screens.sunset.city.arrival_report import ArrivalReport
from game.ui.screens.sunset.city.grave_news import GraveNews
from game.ui.screens.sunset.fight.animation import LaterFight, staged_parts
from game.ui.screens.sunset.sheet.gear_screen import GearScreen
from tools.all_screens.steps import give, popups, reopen, start
from tools.all_screens.sunset import copy_of, set_head_count
from tools.headless.frost import wait_for_input

DEAD_FOR_EACH = 3
MOST_TRIES = 100


def tour(player, people):
    for part in (projects, arrival, grave_news, aiming, last_nights, goal, nightfall, defeat):
        run = start(player, "sunset")
        set_head_count(run.game, people)
        reopen(player)
        yield from part(player, run)


def projects(player, run):
    game = run.game
    yield from popups(player, "city.in_force")
    names = sorted(game.content.projects, key=lambda it: -len(game.content.projects[it].about))
    for name in names[3 : 3 + len(game.survivors) // 2]:
        game.acquire(f"projects.{name}")
    game.schedule(AskProject(tuple(names[:3])))
    reopen(player)
    yield "project"
    player.act("project.in_force")
    yield "in_force_projects"
    player.act("back", "asking.map")
    yield "map"


def arrival(player, run):
    newcomer = list(run.game.survivors.values())[-1]
    player.app.push(ArrivalReport(player.app.top.session, Joined(newcomer.id, newcomer.lot, "found")))
    yield "arrival"


def grave_news(player, run):
    patient = next(iter(run.game.survivors.values()))
    patient.infection = 5
    reopen(player)
    events = [
        InfectionChanged(patient.id, 5, 5),
        HordeTurned(patient.lot, True),
        HordeMarched(patient.lot, 0, 0),
    ]
    player.app.push(GraveNews(player.app.top.session, events, beaten=False))
    yield "grave_news"


def aiming(player, run):
    game = run.game
    item = next(name for name, it in game.content.items.items() if it.use and it.use.reach)
    game.cheats().give(item)
    reopen(player)
    player.act("city.sheet")
    player.click_text(player.app.tr(game.content.items[item].name))
    if not isinstance(player.app.top, GearScreen):
        player.act("confirm")
    player.act("confirm", "right")
    yield "aim"


def last_nights(player, run):
    game, view = run.game, run.view()
    for name, day in (("siege", game.rules.night.siege_from), ("last_night", view.army_day - 1)):
        yield from evening_of(player, game, day, name)


def goal(player, run):
    game, view = run.game, run.view()
    for lot in list(game.buildings)[: view.goal]:
        game.world.add(game.building_entity(lot), Held(1))
    reopen(player)
    player.app.push(announcement_of(player.app.top.session, CommandResult(EndTurn(), view, [])))
    yield "goal"
    yield from evening_of(player, game, game.clock.day, "roused")


def evening_of(player, game, day, name):
    game.clock.turn = game.clock.first_turn_of(day) + TURNS_A_DAY - 2
    reopen(player)
    give(player, EndTurn())
    wait_for_input(player)
    yield name


def nightfall(player, run):
    """Ends an evening with everyone far from home, and no Food."""
    game = run.game
    game.clock.turn = TURNS_A_DAY - 1
    game.group.stock.take("food", game.group.stock.count("food"))
    for number, who in enumerate(game.survivors):
        game.world.move(who, list(game.buildings)[number % 3])
    reopen(player)
    player.app.top.session.give(EndTurn())
    yield "confirm_night"


def asks_whom_to_carry(game, fight):
    trial = copy_of(game)
    trial.do(fight)
    if trial.view().question and trial.view().question.kind == "push":
        trial.do(Push())
    return trial.view().question and trial.view().question.kind == "carry"


def defeat(player, run):
    """Sends everyone into a fight that leaves too few to carry the wounded."""
    game, app = run.game, player.app
    lot = quietest_approach(game, game.base)
    for who in game.survivors:
        game.world.move(who, lot)
        game.survivors[who].member.ap = 2
    pack = add_pack(game, lot, [Enemy("walker") for _ in range(DEAD_FOR_EACH * len(game.survivors))])
    scout_lots(game, [lot])
    fight = Fight(tuple(game.survivors), (pack,))
    for _ in range(MOST_TRIES):
        if asks_whom_to_carry(game, fight):
            break
        game.dice("harm", lot)  # The next try has other dice.
    reopen(player)
    session, before = app.top.session, run.view()
    session.give(fight)
    yield "confirm_fight"
    player.act("question.yes")
    if run.view().question.kind == "push":
        give(player, Push())
    wait_for_input(player)
    yield "carry"
    # A second fight in one command needs rare dice, so this one is played again.
    fought = replace(session.since(Fought)[0], asked=False)
    app.change(reduced_motion=False)
    app.push(LaterFight(session, staged_parts(session, fight, before, fought)))
    player.wait(0)
    player.wait(session.tuning.seconds.roll)
    yield "later_fight"
