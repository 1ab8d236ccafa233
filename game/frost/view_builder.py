"""Builds the view from the state."""

from collections import Counter
from copy import deepcopy

from game.engine.world import Position
from game.frost import components as c
from game.frost import view as v
from game.frost.actions.barter import AskBarter
from game.frost.actions.choose import CloseSceneStep
from game.frost.actions.create_survivor import AskCreation
from game.frost.content.stats import SKILLS, Stat
from game.frost.people_view_builder import errand_views, household_views
from game.frost.rules.abilities import AskAbility
from game.frost.rules.boons import active_boons, is_collapsed
from game.frost.rules.combat import AskFight
from game.frost.rules.despair import despair_test
from game.frost.rules.enemies import sight_range, visible_enemies
from game.frost.rules.enemy_attacks import AskBlow
from game.frost.rules.exposure import exposure
from game.frost.rules.fire import fire_warmth
from game.frost.rules.food import food_days, meals
from game.frost.rules.injuries import current_injuries
from game.frost.rules.journeys import is_ready, journeys
from game.frost.rules.loads import hauled_item
from game.frost.rules.movement import move_energy, walks_in_blizzards
from game.frost.rules.pools import lowest_success
from game.frost.rules.remarks import regard_of
from game.frost.rules.scenes import AskScene
from game.frost.rules.searches import next_finds, searches_left
from game.frost.rules.skill_tests import AskReroll
from game.frost.rules.statuses import current_statuses, sick_skills
from game.frost.rules.stories import can_leave, dawns_left, next_chapter
from game.frost.rules.wear import uses_left
from game.frost.rules.weather import weather_on
from game.frost.state import State


def build_view(game: State) -> v.View:
    world, survivor, budget, day = game.world, game.survivor, game.budget, game.clock.day
    working = active_boons(game)
    stats: Counter[Stat] = Counter()
    for boon in working.values():
        stats.update(boon.grants)
    people = {
        who: _person(game, who, person, reserves)
        for who, person, reserves in world.query(c.Person, c.Reserves)
    }
    days_left = game.rules.weather.great_frost - day
    foreseen = min(days_left, 1 + max(0, game.rules.weather.forecast + stats["forecast"]))
    forecast = tuple(weather_on(game, day + ahead) for ahead in range(foreseen))
    tonight = exposure(game, night=True)
    return v.View(
        difficulty=game.setup.difficulty,
        modifiers=game.modifiers,
        day=day,
        phase=game.clock.phase,
        turn=game.turn,
        days_left=days_left,
        forecast=forecast,
        exposure=tonight if game.night_is_next else exposure(game, night=False),
        tonight=tonight,
        despair=despair_test(game),
        you=people[game.you],
        backstory=survivor.backstory,
        lot=game.lot,
        actions=budget.actions,
        acted=budget.acted,
        done_today=tuple(budget.done_today),
        free_moves=budget.free_moves,
        move_energy=move_energy(game),
        skills={
            skill: v.SkillView(
                game.skills.levels[skill],
                skill in game.skills.trained,
                skill in sick_skills(game),
                lowest_success(game, skill),
            )
            for skill in SKILLS
        },
        statuses=current_statuses(game),
        injuries=current_injuries(game),
        walks_in_blizzards=walks_in_blizzards(game),
        uses_left=uses_left(game),
        abilities=tuple(survivor.abilities),
        goods=dict(game.goods),
        work=dict(survivor.work),
        load=hauled_item(game),
        working=tuple(working),
        stats=dict(stats),
        allies=tuple(people[who] for who in game.allies),
        people=people,
        meals=meals(game),
        food_days=food_days(game),
        map=game.map,
        sectors=_sectors(game, stats["forage"]),
        sites=dict(game.town.sites),
        foes={
            entity: v.EnemyView(
                entity, enemy.kind, position.lot, enemy.health, world.has(entity, c.ShakenOff), enemy.move
            )
            for entity, position, enemy in visible_enemies(game)
        },
        strangers={
            position.lot: it.ally for _, position, it, _ in world.query(Position, c.Stranger, c.Known)
        },
        households=household_views(game),
        errands=errand_views(game),
        stalls={
            stall.trader: v.StallView(
                at.lot, dict(stock.goods) if at.lot in world.by_lot(c.Visited) else None
            )
            for _, at, stall, stock in world.query(Position, c.Stall, c.Inventory)
        },
        stories={story: _story(game, story) for story in game.progress.chapters},
        can_leave=can_leave(game),
        fitted=tuple(game.progress.fitted),
        journeys=journeys(game, stats, forecast),
        last_night=deepcopy(game.progress.last_night),
        question=_question(game),
        kills=game.progress.kills,
        days=tuple(game.progress.days),
        outcome=game.outcome,
        ending=game.progress.ending,
    )


def _person(game: State, who: int, person: c.Person, reserves: c.Reserves) -> v.PersonView:
    ally, departed = game.world.find(who, c.Ally), game.world.find(who, c.Departed)
    return v.PersonView(
        id=who,
        ally=ally.kind if ally else None,
        name=person.name,
        typed=person.typed,
        gender=person.gender,
        face=person.face,
        now=dict(reserves.now),
        most=dict(reserves.most),
        fed=not game.world.has(who, c.Hungry),
        collapsed=is_collapsed(game, who),
        joined=person.joined,
        fate=departed.fate if departed else None,
        until=departed.day if departed else None,
        regard=regard_of(game, who),
    )


def _sectors(game: State, forage: int) -> dict[int, v.SectorView]:
    reach, distances = sight_range(game), game.map.ways.distances(game.lot)
    by_lot, loads = game.world.by_lot, game.world.by_lot(c.DroppedLoads)
    return {
        lot: v.SectorView(
            lot=lot,
            kind=sector.kind,
            name=sector.name,
            district=sector.district,
            walls=sector.walls,
            fire=fire_warmth(game, lot),
            household=lot in by_lot(c.Household),
            welcome=lot in by_lot(c.Welcome),
            visited=lot in by_lot(c.Visited),
            in_sight=distances[lot] <= reach,
            searches=searches_left(game, lot),
            finds=next_finds(game, lot, forage),
            cache=lot in by_lot(c.Cache),
            ground=tuple(loads[lot].items) if lot in loads else (),
        )
        for lot, sector in game.sectors.items()
    }


def _story(game: State, story: str) -> v.StoryView:
    over, chapter = game.progress.chapters[story], next_chapter(game, story)
    if chapter is None:
        return v.StoryView(over, None, False, 0)
    return v.StoryView(over, game.town.sites[chapter.site], is_ready(game, story), dawns_left(game, story))


def _question(game: State) -> v.Question | None:
    match asked := game.decision:
        case AskCreation():
            return v.CreationQuestion()
        case AskReroll():
            then = game.agenda[-2]
            scene, choice = (
                (then.asked.scene, then.choice) if isinstance(then, CloseSceneStep) else (None, None)
            )
            cast = dict(then.asked.cast) if isinstance(then, CloseSceneStep) else {}
            return v.RerollQuestion(asked.test, asked.faces, asked.successes, asked.used, scene, choice, cast)
        case AskFight():
            return v.FightQuestion(asked.enemy)
        case AskBlow():
            return v.BlowQuestion(asked.enemy, asked.damage)
        case AskScene():
            return v.SceneQuestion(asked.scene, dict(asked.cast), asked.spend_action is not None)
        case AskBarter():
            return v.BarterQuestion(asked.trader, asked.markup)
        case AskAbility():
            return v.AbilityQuestion(asked.abilities)
    return None
