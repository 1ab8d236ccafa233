"""Tours The Long Frost with a given number of allies."""

from game.city.cheats import Cheat
from game.frost.actions.barter import AskBarter
from game.frost.actions.resign import Resign
from game.frost.components import Stall
from game.frost.rules.abilities import OfferAbilitiesStep
from game.frost.rules.enemies import spawn
from game.frost.rules.enemy_attacks import AskBlow
from tools.all_screens.steps import give, name_of, pages, play, popups, reopen, start
from tools.headless.frost import wait_for_input


def with_allies(player, allies):
    run = start(player, "frost")
    for _ in play(player, lambda: not run.game.decision, set()):
        pass
    for ally in list(run.game.content.allies)[:allies]:
        give(player, Cheat("person", ally))
    return run


def tour(player, allies):
    run, seen = with_allies(player, allies), set()
    for good in list(run.game.content.resources) * allies * 3:
        run.game.cheats().give(good)
    for item, definition in run.game.content.items.items():
        if allies and not definition.heavy:
            run.game.cheats().give(item)
    reopen(player)
    yield from city(player)
    yield from barter(player, run)

    def name(screen):
        staged = "_staged" if player.app.stack[0].city_panes.staged else ""
        return name_of(screen) + staged

    enemies = run.game.content.enemies
    by_health = sorted(enemies, key=lambda it: enemies[it].health)
    spawn(run.game, by_health[-1 if allies else len(enemies) // 2], run.game.lot)
    reopen(player)
    yield from play(player, lambda: run.view().day > 4 and not run.game.decision, seen, name)
    if not run.outcome:
        give(player, Resign())
    wait_for_input(player)
    yield from pages(player, "ending", 6)


def popups_tour(player, allies):
    """Tours the rarer questions, which a few days of play may not ask."""
    run = with_allies(player, allies)
    game, enemies = run.game, run.game.content.enemies
    enemy = spawn(game, max(enemies, key=lambda it: enemies[it].health), game.lot)
    game.schedule(AskBlow(enemy, max(it.now["health"] for it in run.view().allies)))
    reopen(player)
    yield "blow"
    player.press("2")
    yield "confirm_blow"
    player.act("question.no", "asking.map")
    yield "map"
    run = with_allies(player, allies)
    run.game.schedule(OfferAbilitiesStep())
    reopen(player)
    yield "insight"


def barter(player, run):
    game = run.game
    entity, stall = game.world.query(Stall)[0]
    game.cheats().reveal_map()
    game.world.move(game.you, game.world.lot_of(entity))
    game.schedule(AskBarter(stall.trader, game.rules.barter.markup(0, passed=True)))
    reopen(player)
    yield "barter"
    player.act("barter.leave")


def city(player):
    yield "city"
    player.app.change(hints=True)
    player.act("frost_map.zoom")
    yield "city_whole_hint"
    player.app.change(hints=False)
    player.act("frost_map.zoom")
    yield from popups(player, "frost.craft", "frost.train", "frost.goals", "frost.hands", "frost_map.signs")
    player.act("frost.pack")
    yield from pages(player, "pack", 3)
    reopen(player)
