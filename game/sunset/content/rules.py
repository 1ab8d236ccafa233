"""The numbers of the rules. `assets/sunset/rules.toml` says what each one means."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from game.city.blueprint import Size
from game.city.definitions import Ascending, Range
from game.content.model import Count, Percent, Positive, Signed, Table
from game.effects.scenes import Moods
from game.sunset.content.calls import CallRules, LandmarkRules
from game.sunset.content.definitions import EnemyId, GearId
from game.sunset.content.stats import ResourceId, Skill

Harm = Literal["unhurt", "wounded", "infected", "dead"]
HarmTable = Annotated[list[Harm], Field(min_length=6, max_length=6)]
Party = Annotated[int, Field(ge=0, le=20)]
Crowd = Annotated[int, Field(ge=0, le=200)]
"""The odds of a night are worked out exactly, which takes too long for more."""
Series = Annotated[list[Crowd], Field(min_length=1)]
"""One number for each week or each time. The last one goes on for ever."""
Danger = Annotated[list[Percent], Field(min_length=2, max_length=2), Ascending]
PackSizes = Annotated[list[Annotated[int, Field(ge=1, le=200)]], Field(min_length=2, max_length=2), Ascending]
Cost = dict[ResourceId, Positive]
Sides = Annotated[int, Field(ge=1, le=100)]


def nth(series: list[int], index: int) -> int:
    return series[min(index, len(series) - 1)]


class BySize(Table):
    small: Count
    """For a small building."""
    medium: Count
    """For a medium one."""
    large: Count
    """For a large one."""

    def __getitem__(self, size: Size) -> int:
        figure: int = getattr(self, size)
        return figure


class Dice(Table):
    """plus + times × one die"""

    sides: Sides
    """Of the die."""
    times: Positive = 1
    """Multiplies its face."""
    plus: Count = 0
    """Added after that."""


class Creation(Table):
    points: Count
    most_in_one: Count
    traits: Count
    will: Dice
    companions: Party
    always: dict[Skill, Positive]


class Start(Table):
    stock: dict[ResourceId, Count]
    gear: list[GearId]
    barricade: Positive
    near_danger: Danger
    far_danger: Danger
    far: Annotated[int, Field(ge=2, le=200)]
    waiting: Crowd
    waiting_within: Positive
    waiting_close: Count
    close: Positive
    cars: Count
    valuables: Percent
    camps: Count
    campers: list[EnemyId]


class Carrying(Table):
    action_points: Positive
    capacity: Count
    cap: Count
    uncapped: list[ResourceId]
    food: Count
    medicine: Count
    kept_free: Count

    def cap_for(self, resource: str, capacity: int, stats: Mapping[str, int]) -> int:
        return capacity if resource in self.uncapped else self.cap + stats.get(f"cap_{resource}", 0)


class Health(Table):
    wound: Dice
    bite: Dice
    infection_growth: Count
    serious: Percent
    serious_penalty: Count
    dying: Percent
    bleeding: Count
    rest: Count
    most_resistance: Percent
    turns_into: EnemyId

    def resisted(self, loss: int, resistance: int) -> int:
        return (loss * (100 - min(resistance, self.most_resistance)) + 50) // 100


class Hunger(Table):
    will: Count
    weak_from: Positive
    penalty: Count
    starving_from: Positive
    health: Count


class Will(Table):
    death: Count
    witnessed_death: Count
    lost_fight: Count
    lost_building: Count
    night_outside: Count
    capture: Count
    doubtful_win: Count
    shaken: Percent
    irritated: Percent
    depressed: Percent
    panic: Percent
    irritated_penalty: Count
    depressed_penalty: Count
    outburst: Percent
    quarrel: Count
    scream: Count
    medic_resistance: Count
    pep_talk: Dice
    sedative: Count


class Experience(Table):
    roll: Count
    fight_won: Count
    real_risk: Percent
    thresholds: list[Positive]
    top_level: Positive
    perks_offered: Count


class Scouting(Table):
    difficulty: Count
    fresh_for: Count


class Searching(Table):
    percent_per_point: Positive
    cut: Count
    scratch: Count
    clatter: Count
    hint_at: Percent
    valuables: Count
    pick: Count
    force: Count
    force_noise: Count


class Walking(Table):
    quick: Positive
    detour: Count
    clear: Count
    clear_noise: Count


class Ambush(Table):
    entering: Percent
    stealth: Count
    crowd: Positive
    evening: Count
    share: Percent
    surprise: Count
    shoots_below: Percent


class Combat(Table):
    melee: HarmTable
    covered_shooter: HarmTable
    lone_shooter: HarmTable
    unaided_flight: HarmTable
    deaths_that_distract: Positive
    carriers: Positive


class Packs(Table):
    most: Annotated[int, Field(ge=1, le=5)]
    near: PackSizes
    far: PackSizes
    arriving: PackSizes
    crowd: Crowd
    full: Count
    rare: Percent
    rare_from: Count


class Pushes(Table):
    fire: Percent
    breaking: Count
    grit: Count
    grit_will: Count


class Caution(Table):
    win: Percent
    death: Percent
    ambush: Percent
    guessed_ambush: Percent


class Jobs(Table):
    points_per_kill: Positive
    points_per_follower: Positive
    tired: Count


class Noise(Table):
    alone: Percent
    hammering: Count
    fades_below: Count
    pull: list[Percent]


class Lures(Table):
    difficulty: Count
    harder_every: Positive
    share: Percent
    noise: Count


class Capture(Table):
    most_danger: Percent
    ap: Count
    work: BySize
    materials: BySize
    tools_used: BySize
    barricade: Positive
    setback: Percent
    retaken: Percent
    tool_bonus: Count

    def price(self, size: Size, discount: int) -> int:
        """In Materials. A discount never makes it free."""
        return max(min(1, self.materials[size]), self.materials[size] - discount)


class Barricades(Table):
    materials: Positive
    thrifty_materials: Positive
    thrifty_total: Count
    strength: Count
    most: BySize
    per_bonus: Positive
    trap_cost: Cost
    trap_points_per_kill: Positive
    traps: Count
    guns: Count
    gun_power_per_kill: Positive
    damage: Sides


class Medicine(Table):
    heals: Count
    heals_per_point: Count
    thrifty_total: Count
    operation_ap: Count
    operation: Range
    rescue_medicine: Count
    rescued_health: Annotated[int, Field(ge=1, le=100)]
    infection_per_medicine: Positive
    power_bonus: Count

    def healed(self, total: int) -> int:
        return self.heals + self.heals_per_point * total

    def cure_price(self, infection: int) -> int:
        return 1 + infection // self.infection_per_medicine


class InfectionHelp(Table):
    farthest: Count
    work_turns: Count


class Restoring(Table):
    worn_at: Count
    most: Count
    kept: Count


class HoldOn(Table):
    food_days: Count


class Machines(Table):
    restore_cost: Cost
    siphon: Count
    car_fuel: Range
    hotwire: Count
    seats: Positive
    lots_per_fuel: Positive
    engine_noise: Count
    floodlights: Count
    radio_work: Positive
    radio_cost: Cost
    broadcast_days: Count
    most_days_sooner: Count


class Night(Table):
    new_dead: Crowd
    days_per_new_dead: Positive
    drift: Percent
    first_attack: Positive
    held_per_attack: Positive
    siege_from: Positive
    siege_size: Crowd
    siege_share: Percent
    siege_growth: Percent
    sizes: Series
    neighbours_share: Percent
    horde_every: Positive
    horde_varies: Count
    horde_warning: Count
    horde_growth: Percent
    horde_hears: Positive
    hearing: Positive
    waves: Annotated[list[Annotated[int, Field(ge=1, le=200)]], Field(min_length=1, max_length=5)]
    last_size: Crowd
    hordes: Series
    roused_attacks: Count
    roused_size: Crowd


class Help(Table):
    until_day: Count
    times: Count
    fewer_than: Count


class Settlers(Table):
    first_day: Positive
    room: Percent
    every: Positive

    def room_in(self, buildings: int) -> int:
        return buildings * self.room // 100


class Projects(Table):
    at: list[Positive]
    offered: Annotated[int, Field(ge=1, le=9)]
    lean: Count


class Goal(Table):
    buildings: Positive
    army_day: Positive
    by_holding: bool = True
    by_army: bool = True


class Score(Table):
    survivor: Count
    building: Count
    held: Count
    day_early: Count


class People(Table):
    most_scars: Count
    most_knacks: Count
    long_odds: Percent
    welcome: Percent


class Factions(Table):
    arrive: list[Positive]
    room_each: Positive
    room_left: Count
    distance: Positive
    scene_every: Positive
    war_at: Signed
    after_war: Annotated[int, Field(ge=-100, le=100)]
    buildings_given: Count
    barricade: Positive


class Pacing(Table):
    first_day: Positive
    chance: Percent
    death: Count
    lost_building: Count
    lost_fight: Count
    hunger: Count
    strained_at: Positive
    safe_food_days: Count
    strained: Moods
    steady: Moods
    safe: Moods


class Rules(Table):
    creation: Creation
    start: Start
    carrying: Carrying
    health: Health
    hunger: Hunger
    will: Will
    experience: Experience
    scouting: Scouting
    searching: Searching
    walking: Walking
    ambush: Ambush
    combat: Combat
    packs: Packs
    pushes: Pushes
    caution: Caution
    jobs: Jobs
    noise: Noise
    lures: Lures
    capture: Capture
    barricades: Barricades
    medicine: Medicine
    infection_help: InfectionHelp
    restoring: Restoring
    hold_on: HoldOn
    machines: Machines
    night: Night
    help: Help
    settlers: Settlers
    projects: Projects
    calls: CallRules
    landmarks: LandmarkRules
    goal: Goal
    score: Score
    people: People
    factions: Factions
    pacing: Pacing
