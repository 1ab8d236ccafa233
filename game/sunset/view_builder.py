"""Builds the view. This is the one place that decides what the player gets to know."""

from game.engine.floats import float_sum
from game.engine.world import Position
from game.sunset.actions.create_companion import AskCompanion
from game.sunset.actions.create_leader import AskCreation
from game.sunset.actions.raise_cap import AskCap
from game.sunset.components import Attack, Car, Fate, Gear, Person, Skills, Store, Tired, Waiting
from game.sunset.factions import FactionView
from game.sunset.people import ids
from game.sunset.rules.attacks import announced_attacks, attack_packs, source_of
from game.sunset.rules.barricades import max_barricade
from game.sunset.rules.calls import open_calls
from game.sunset.rules.cars import cars_on
from game.sunset.rules.combat import AskPush
from game.sunset.rules.conditions import context_for
from game.sunset.rules.defeat import AskCarry
from game.sunset.rules.defence import AskJobs
from game.sunset.rules.ending import score
from game.sunset.rules.enemies import enemies_on, kinds_in, packs_on
from game.sunset.rules.experience import promotions
from game.sunset.rules.health import turns_slowed, turns_to_live
from game.sunset.rules.hordes import horde_route, next_horde_night
from game.sunset.rules.knowledge import freshly_scouted, known_danger, known_packs, pack_view, was_looked_at
from game.sunset.rules.leader import AskLeader
from game.sunset.rules.posts import AskPosts, postable_survivors
from game.sunset.rules.projects import AskProject, next_project_at
from game.sunset.rules.scenes import AskScene
from game.sunset.rules.searches import hiding_place_known
from game.sunset.rules.supplies import food_days, food_eaten
from game.sunset.rules.triggers import actions_offered
from game.sunset.rules.turns import full_ap
from game.sunset.rules.volleys import holds_unmanned
from game.sunset.rules.weapons import arms_of
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.view import (
    AttackView,
    CallView,
    CarView,
    GearView,
    HeldView,
    LandmarkView,
    LotView,
    PersonView,
    Question,
    StoreView,
    SurvivorView,
    View,
)


def build_view(game: State) -> View:
    world, clock, town, group = game.world, game.clock, game.town, game.group
    border, parked = set(game.border()), {at.lot for _, at, _ in world.query(Position, Car)}
    known_survivors = {at.lot for _, at, waiting in world.query(Position, Waiting) if waiting.known}
    kinds = [game.kind_at(lot) for lot in game.working_buildings()]
    return View(
        day=clock.day,
        turn=clock.turn,
        phase=clock.phase,
        difficulty=game.setup.difficulty,
        modifiers=game.modifiers,
        layout=town.layout,
        blocked=town.blocked,
        detours=town.detours,
        lots={
            lot: _lot(game, lot, lot in border, lot in known_survivors, lot in parked)
            for lot in game.buildings
        },
        held=tuple(game.held),
        goal=game.rules.goal.buildings,
        roused=group.roused,
        people={
            entity: _person(entity, person, skills, world.find(entity, Fate))
            for entity, person, skills in world.query(Person, Skills)
            if not world.has(entity, Waiting)
        },
        survivors={entity: _survivor(game, survivor) for entity, survivor in game.survivors.items()},
        leader=group.leader,
        stock=_store(group.stock),
        food_eaten=food_eaten(game, len(game.survivors)),
        food_grown=float_sum(kind.yields.get("food", 0) / kind.every for kind in kinds)
        + sum(held.garden for held in game.held.values()),
        food_days=food_days(game),
        attacks=tuple(_attack(game, entity, attack) for entity, attack in announced_attacks(game).items()),
        calls=tuple(
            CallView(call.kind, lot, call.ends - clock.turn, call.paid)
            for lot, call in open_calls(game).items()
        ),
        landmarks=_landmarks(game),
        horde_night=next_horde_night(game),
        army_day=game.army_day,
        goals=_goals(game),
        next_settler=_next_settler(game),
        radio=group.radio,
        days=tuple(group.days),
        buildings_lost=group.buildings_lost,
        restores_weapons=group.restores_weapons,
        score=score(game),
        factions={
            kind: FactionView(
                it.relation, it.standing, tuple(it.lots), it.due if it.relation == "war" else None
            )
            for kind, it in game.factions.items()
            if it.relation
        },
        next_project=next_project_at(game),
        question=_question(game),
    )


def _landmarks(game: State) -> tuple[LandmarkView, ...]:
    """Returns them all. A guardian never leaves, and dies only in sight, so it is no secret."""
    content = game.content
    return tuple(
        LandmarkView(
            name,
            lot,
            guarded=content.landmarks[name].guardian in enemies_on(game, lot),
            taken=f"landmarks.{name}" in game.modifiers,
        )
        for lot, building in game.buildings.items()
        if (name := content.landmark_of_building.get(building.kind))
    )


def _goals(game: State) -> dict[str, tuple[int, ...]]:
    at = context_for(game)
    return {
        name: tuple(int(at.measure(step, None)) for step in ending.steps)
        for name, ending in game.content.endings.items()
        if ending.goal and at.allows(ending.shown_when)
    }


def _next_settler(game: State) -> int | None:
    day = max(game.clock.day + 1, game.rules.settlers.first_day, game.group.next_settler)
    return day if day <= game.rules.night.siege_from and day < game.army_day else None


def _gear(pieces: list[Gear]) -> tuple[GearView, ...]:
    return tuple([GearView(gear.id, gear.kind, gear.durability, gear.jammed, gear.pinned) for gear in pieces])


def _store(store: Store) -> StoreView:
    return StoreView(dict(store.resources), _gear(store.gear))


def _held(game: State, lot: int, border: bool) -> HeldView:
    held = game.held[lot]
    return HeldView(
        held.barricade, max_barricade(game, lot), tuple(held.traps), _gear(held.guns), held.garden, border
    )


def _lot(game: State, lot: int, border: bool, has_survivor: bool, parked: bool) -> LotView:
    cars = [car for _, car in cars_on(game, lot)] if parked else []
    building, intel, held = game.buildings[lot], game.intel[lot], game.held.get(lot)
    seen = intel.seen is not None or held is not None
    looked_at, pile = was_looked_at(game, lot), building.pile
    enemies = enemies_on(game, lot) if seen else None
    packs = packs_on(game, lot).values() if enemies else ()
    age = 0 if held else None if intel.seen is None else game.clock.turn - intel.seen
    return LotView(
        lot,
        building.kind,
        building.name,
        building.district,
        known_danger(game, lot),
        enemies,
        tuple([each.remains.who for pack in packs for each in pack.members if each.remains]),
        any(each.revenant for pack in packs for each in pack.members),
        age,
        freshly_scouted(game, lot),
        game.town.noise.item(lot),
        building.searched,
        locked=building.locked if looked_at else None,
        hiding_place=hiding_place_known(game, building),
        survivor=has_survivor,
        medic=has_survivor and any(waiting.medic for _, waiting in game.world.at(lot, Waiting)),
        medicine=building.marked_medicine > 0,
        capture=building.capture,
        held=_held(game, lot, border) if held else None,
        ever_held=building.ever_held,
        supplied=lot in game.supply,
        pile=_store(pile) if pile.resources or pile.gear else None,
        car=CarView(cars[0].running, all(car.siphoned for car in cars), cars[0].range)
        if cars and looked_at
        else None,
        packs=known_packs(game, lot),
        traps=tuple(building.traps),
    )


def _person(entity: int, person: Person, skills: Skills, fate: Fate | None) -> PersonView:
    return PersonView(
        id=entity,
        name=person.name,
        typed=person.typed,
        gender=person.gender,
        trade=person.trade,
        face=person.face,
        traits=tuple(skills.traits),
        joined=person.joined,
        kills=person.kills,
        fate=fate,
        bonds=tuple(person.bonds),
        scars=tuple(person.scars),
        knacks=tuple(person.knacks),
        story=tuple(person.memories),
    )


def _survivor(game: State, survivor: Survivor) -> SurvivorView:
    body = survivor.body
    return SurvivorView(
        id=survivor.id,
        lot=survivor.lot,
        ap=survivor.member.ap,
        full_ap=full_ap(game, survivor),
        able=survivor.able,
        health=body.health,
        infection=survivor.infection,
        turns_to_live=turns_to_live(game, survivor),
        turns_slowed=turns_slowed(game, survivor),
        treatable=survivor.treatable,
        will=body.will,
        mood=survivor.mood,
        hunger=survivor.hunger,
        tired=game.world.has(survivor.id, Tired),
        levels=dict(survivor.levels),
        experience=dict(survivor.skills.experience),
        perks=tuple(survivor.skills.perks),
        promotions=promotions(game, survivor),
        stats=dict(survivor.stats()),
        penalties=survivor.penalties(),
        arms=arms_of(game, survivor),
        pack=_store(survivor.pack),
        capacity=survivor.capacity,
        room=survivor.room,
        task=survivor.task,
        free_scouting=survivor.has_unused("quick_look"),
        granting=tuple(survivor.granting),
        actions=actions_offered(game, survivor),
    )


def _attack(game: State, entity: int, attack: Attack) -> AttackView:
    packs = attack_packs(game, entity)
    return AttackView(
        night=attack.night,
        target=attack.target,
        source=source_of(game, entity),
        enemies=kinds_in(game, packs),
        horde=attack.horde,
        lured=attack.lured_on == game.clock.day,
        floodlit=attack.floodlit,
        holds=holds_unmanned(game, entity),
        packs=tuple([pack_view(game, pack) for pack in packs]),
        waves=attack.waves,
        wave=attack.wave,
        hunts=attack.hunts,
        route=(route := horde_route(game, entity)),
        room=attack.room if route else 0,
    )


def _question(game: State) -> Question | None:
    match game.decision:
        case AskCreation():
            return Question("creation")
        case AskCompanion():
            return Question("companion")
        case AskCap(who):
            return Question("cap", who=(who,))
        case AskLeader():
            return Question("leader")
        case AskProject(offer):
            return Question("project", offer=offer)
        case AskCarry(lot, wounded, count):
            return Question("carry", lot, wounded, count)
        case AskPush(fight):
            return Question(
                "push", fight.lot, tuple(it.who for it in fight.odds.line), fight.gap, fight=fight
            )
        case AskPosts():
            return Question("posts", who=ids(postable_survivors(game)))
        case AskJobs(attack):
            lot = game.world.get(attack, Attack).target
            return Question("defence", lot, tuple(each.id for each in game.people_on(lot)))
        case AskScene(scene, cast, lot):
            return Question("scene", lot, scene=scene, cast=dict(cast))
    return None
