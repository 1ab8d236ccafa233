"""Tours After Sunset from day 10 of a bot's game, with a given number of survivors."""

from game.city.cheats import Cheat
from game.city.clock import Phase
from game.engine.codec import restore, snapshot
from game.engine.run import Run
from game.sunset.actions.fight import Fight
from game.sunset.actions.push import Push
from game.sunset.actions.resign import Resign
from game.sunset.components import Attack, Attacking, Cause, Enemy, Pack
from game.sunset.rules.attacks import announce_attack, attack_on, quietest_approach
from game.sunset.rules.health import remove_from_group
from game.sunset.rules.knowledge import scout_lots
from game.sunset.rules.packs import add_pack
from tools.all_screens.steps import bot_for, give, name_of, pages, play, popups, reopen, start
from tools.headless.frost import wait_for_input

LARGEST_PACK = 60


def tour(player, people):
    run = start(player, "sunset")
    bot = bot_for(run)
    while run.view().day < 10 or run.view().phase is not Phase.EVENING or run.game.decision:
        player.launcher.playthrough.do(bot.choose())
    set_head_count(run.game, people)
    attack_tonight(run.game)
    reopen(player)
    yield from city(player)
    seen = set()
    yield from night(player, run, seen)
    set_head_count(run.game, people)
    yield from lost_fight(player, run, seen)
    set_head_count(run.game, people)
    reopen(player)
    scenes = run.game.content.scenes
    give(player, Cheat("scene", max(scenes, key=lambda it: (len(scenes[it].choices), len(scenes[it].text)))))
    yield from play(player, lambda: not run.game.decision, seen)
    give(player, Resign())
    wait_for_input(player)
    yield from pages(player, "ending", 6)


def set_head_count(game, people):
    skills = list(game.content.skills)
    while len(game.survivors) < people:
        game.cheats().recruit(skills[len(game.survivors) % len(skills)])
    followers = [it for it in game.survivors.values() if it.id != game.group.leader]
    for survivor in followers[people - 1 :]:
        remove_from_group(game, survivor, "left", Cause.FIGHT)


def attack_tonight(game):
    """Sends a horde of three waves at one building, and a pack at each of two more."""
    outer = [lot for lot in game.held if quietest_approach(game, lot) != lot]
    for lot, waves in zip(outer, (3, 1, 1), strict=False):
        entity, source = attack_on(game, lot, game.clock.day), quietest_approach(game, lot)
        attack = game.world.get(entity, Attack)
        attack.waves, attack.horde = waves, waves > 1
        for wave in range(1, waves + 1):
            add_pack(game, source, map(Enemy, ("walker", "walker", "runner")), Attacking(entity, wave))
        announce_attack(game, entity)
        scout_lots(game, [source])


def city(player):
    yield "city"
    player.act("city.zoom")
    yield "city_whole"
    player.app.change(hints=True)
    yield "city_whole_hint"
    player.act("city.zoom")
    yield "city_hint"
    player.app.change(hints=False)
    player.act("city.next_place")
    yield "city_walk"
    player.act("back")
    yield from popups(player, "city.orders", "city.attention", "city.pick", "city.squads", "city.signs")
    yield from popups(player, "city.log")
    player.act("city.sheet")
    yield "sheet"
    player.act("confirm")
    yield "gear"
    game = player.launcher.playthrough.run.game
    for survivor in game.survivors.values():
        survivor.skills.experience["fighter"] = max(game.rules.experience.thresholds)
    reopen(player)
    player.act("city.sheet", "sheet.promote")
    yield "promotion"
    reopen(player)


def night(player, run, seen):
    def name(screen):
        question = run.view().question
        return f"night_{question.kind}" if name_of(screen) == "night" else f"night_{name_of(screen)}"

    day = run.view().day
    yield from play(player, lambda: run.view().question and run.view().question.kind == "posts", seen, name)
    player.act("night.view")
    yield "night_walls"
    yield from play(player, lambda: run.view().day > day and not run.game.decision, seen, name)


def copy_of(game):
    """Returns a run in which to try a command. It rolls the same dice."""
    return Run(restore(type(game), game.setup, game.content, snapshot(game)), None)


def asks_for_a_push(game, fight):
    trial = copy_of(game)
    trial.do(fight)
    return trial.view().question and trial.view().question.kind == "push"


def lost_fight(player, run, seen):
    """Sets everyone against a larger pack, and takes the defeat."""
    game = run.game
    lot = quietest_approach(game, next(it for it in game.held if quietest_approach(game, it) != it))
    for who in game.survivors:
        game.world.move(who, lot)
        game.survivors[who].member.ap = 2
    pack = add_pack(game, lot, [Enemy("walker")])
    fight = Fight(tuple(game.survivors), (pack,))
    for _ in range(LARGEST_PACK):
        game.world.get(pack, Pack).members.append(Enemy("walker"))
        scout_lots(game, [lot])
        if asks_for_a_push(game, fight):
            break
    reopen(player)
    player.act("city.fight")
    yield "city_fight"
    player.app.change(reduced_motion=False)
    give(player, fight)
    player.wait(player.app.stack[0].session.tuning.seconds.roll * 0.9)
    yield "fight_roll"
    player.app.change(reduced_motion=True)
    yield from play(player, lambda: True, seen)
    if run.view().question and run.view().question.kind == "push":
        del player.app.stack[1:]
        give(player, Push())
    yield from play(player, lambda: not game.decision, seen)
