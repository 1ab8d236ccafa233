"""Builds the view from the state."""

from collections import Counter

from game.frost.actions.barter import AskBarter
from game.frost.actions.choose import CloseSceneStep
from game.frost.actions.create_survivor import AskCreation
from game.frost.components import Person
from game.frost.content.stats import LIMITS, SKILLS, Stat
from game.frost.rules.abilities import AskAbility
from game.frost.rules.boons import collapsed, helping
from game.frost.rules.combat import AskFight
from game.frost.rules.conditions import food_days, load_of, meals, present
from game.frost.rules.despair import despair_test
from game.frost.rules.enemies import sight_range, visible_enemies
from game.frost.rules.enemy_attacks import AskBlow
from game.frost.rules.exposure import exposure
from game.frost.rules.journeys import journeys
from game.frost.rules.limits import limit, trusted
from game.frost.rules.movement import move_energy
from game.frost.rules.pools import lowest_success
from game.frost.rules.scenes import AskScene
from game.frost.rules.searches import next_finds, searches_left
from game.frost.rules.skill_tests import AskReroll
from game.frost.rules.stories import next_chapter
from game.frost.rules.weather import weather_on
from game.frost.state import State
from game.frost.view import (
    AbilityQuestion,
    BarterQuestion,
    BlowQuestion,
    CreationQuestion,
    FightQuestion,
    FoeView,
    PersonView,
    Question,
    RerollQuestion,
    SceneQuestion,
    SectorView,
    SkillView,
    StallView,
    StoryView,
    View,
)


def build_view(game: State) -> View:
    survivor, allowance, day = game.survivor, game.allowance, game.clock.day
    working = helping(game)
    stats: Counter[Stat] = Counter()
    for _, boon in working:
        stats.update(boon.grants)
    people = {who: _person(game, who, person) for who, person in game.people.items()}
    days_left = game.rules.weather.great_frost - day
    foreseen = min(days_left, 1 + max(0, game.rules.weather.forecast + stats["forecast"]))
    forecast = tuple(weather_on(game, day + ahead) for ahead in range(foreseen))
    tonight = exposure(game, night=True)
    return View(
        difficulty=game.setup.difficulty,
        day=day,
        phase=game.clock.phase,
        turn=game.turn,
        days_left=days_left,
        forecast=forecast,
        exposure=tonight if game.night_is_next else exposure(game, night=False),
        tonight=tonight,
        despair=despair_test(game),
        limits={name: limit(game, name) for name in LIMITS},
        trusted=trusted(game),
        you=people[game.you],
        backstory=survivor.backstory,
        lot=survivor.lot,
        actions=allowance.actions,
        acted=allowance.acted,
        free_moves=allowance.moves,
        move_energy=move_energy(game),
        skills={
            skill: SkillView(
                survivor.skills[skill],
                skill in survivor.trained,
                skill in survivor.sick,
                lowest_success(game, skill),
            )
            for skill in SKILLS
        },
        statuses=tuple(survivor.statuses),
        abilities=tuple(survivor.abilities),
        goods=dict(survivor.goods),
        work=dict(survivor.work),
        load=load_of(game),
        working=tuple(source for source, _ in working),
        stats=dict(stats),
        allies=tuple(people[who] for who in game.allies),
        people=people,
        meals=meals(game),
        food_days=food_days(game),
        map=game.map,
        sectors=_sectors(game, stats["forage"]),
        sites=dict(game.town.sites),
        foes={
            entity: FoeView(entity, foe.kind, foe.lot, foe.health, foe.shaken_off > 0)
            for entity, foe in visible_enemies(game).items()
        },
        strangers={each.lot: each.ally for each in game.strangers.values() if each.known},
        stalls={
            name: StallView(stall.lot, dict(stall.stock) if game.sectors[stall.lot].visited else None)
            for name, stall in game.stalls.items()
        },
        stories={story: _story(game, story) for story in game.content.stories},
        fitted=tuple(game.progress.fitted),
        journeys=journeys(game, stats, forecast),
        question=_question(game),
        kills=game.progress.kills,
        days=tuple(game.progress.days),
        outcome=game.outcome,
        ending=game.progress.ending,
    )


def _person(game: State, who: int, person: Person) -> PersonView:
    return PersonView(
        who,
        person.ally,
        person.name,
        person.typed,
        person.gender,
        person.face,
        dict(person.now),
        dict(person.most),
        person.fed,
        collapsed(game, person),
        person.joined,
        person.fate,
        person.until,
    )


def _sectors(game: State, forage: int) -> dict[int, SectorView]:
    reach, distances = sight_range(game), game.map.ways.distances(game.survivor.lot)
    finds = next_finds(game, game.sectors.values(), forage)
    return {
        lot: SectorView(
            lot,
            sector.kind,
            sector.name,
            sector.district,
            sector.walls,
            sector.fire,
            sector.household,
            sector.welcome,
            sector.visited,
            distances[lot] <= reach,
            searches_left(game, sector),
            next(finds),
            sector.caches > 0,
            tuple(sector.ground),
        )
        for lot, sector in game.sectors.items()
    }


def _story(game: State, story: str) -> StoryView:
    over, chapter = game.progress.chapters[story], next_chapter(game, story)
    if chapter is None:
        return StoryView(over, None, False)
    return StoryView(over, game.town.sites[chapter.site], present(game).allows(chapter.when))


def _question(game: State) -> Question | None:
    match asked := game.decision:
        case AskCreation():
            return CreationQuestion()
        case AskReroll():
            then = game.agenda[-2]
            scene, choice = (
                (then.asked.scene, then.choice) if isinstance(then, CloseSceneStep) else (None, None)
            )
            cast = dict(then.asked.cast) if isinstance(then, CloseSceneStep) else {}
            return RerollQuestion(asked.test, asked.faces, asked.successes, asked.used, scene, choice, cast)
        case AskFight():
            return FightQuestion(asked.foe)
        case AskBlow():
            return BlowQuestion(asked.foe, asked.damage)
        case AskScene():
            return SceneQuestion(asked.scene, dict(asked.cast), asked.acting is not None)
        case AskBarter():
            return BarterQuestion(asked.trader, asked.markup)
        case AskAbility():
            return AbilityQuestion(asked.abilities)
    return None
