"""Works out the odds of the waves that stand at the walls, for the jobs that their defenders are given."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from game.engine.commands import Refusal
from game.engine.dice import Die, chances_of_totals, die
from game.engine.floats import float_sum
from game.engine.memo import cached_per_state
from game.sunset.components import Attack
from game.sunset.content.stats import Resource, Skill
from game.sunset.people import ids
from game.sunset.preview import Chore, DefenceOdds, Fighter, FightOdds, Job, JobKind, PackOdds
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import SIDES, effort_die
from game.sunset.rules.arrival import supposing_supplied
from game.sunset.rules.attacks import attack_packs, wave_packs
from game.sunset.rules.barricades import barricade_materials, max_barricade
from game.sunset.rules.checks import bonus_with_tools
from game.sunset.rules.costs import require_survivor
from game.sunset.rules.death_odds import Bystanders, bystanders
from game.sunset.rules.enemies import kinds_in
from game.sunset.rules.fight_odds import automatic_fight_odds, fight_odds
from game.sunset.rules.lures import can_be_lured
from game.sunset.rules.supplies import require_resources
from game.sunset.rules.volleys import chance_to_fall, past_the_volleys, wrecks_of
from game.sunset.rules.weapons import WeaponChoice, ammo_spent, arms_of, line_up
from game.sunset.state import State
from game.sunset.survivor import able_among

SKILL_OF_JOB: dict[JobKind, Skill] = {"mend": "technician", "draw_off": "explorer", "tend": "medic"}
PURPOSE_OF_JOB: dict[JobKind, str] = {"mend": "building", "draw_off": "luring", "tend": "treating"}


@cached_per_state
def packs_at_wall(game: State, attack: int) -> dict[int, tuple[str, ...]]:
    packs = attack_packs(game, attack, game.world.get(attack, Attack).wave)
    return {pack: kinds_in(game, [pack]) for pack in packs}


@cached_per_state
def next_wave(game: State, attack: int) -> list[int]:
    return wave_packs(game, attack, game.world.get(attack, Attack).wave + 1)


def wall_bonus(game: State, attack: Attack, height: int | None = None) -> int:
    """Returns what the wall, as it is or at this height, and its lights add to each defender's roll."""
    edge = (height or game.held[attack.target].barricade) // game.rules.barricades.per_bonus
    return edge + game.rules.machines.floodlights * attack.floodlit


def shot_die(game: State, shooter: Fighter) -> Die:
    """Returns how many each face of a shot from the wall kills."""
    return tuple(
        [max(0, total) // game.rules.jobs.points_per_kill for total in die(SIDES, plus=shooter.bonus)]
    )


def chore_die(game: State, kind: JobKind, bonus: int) -> Die:
    """Returns what each face is worth: barricade, attackers drawn off, or the total of a treatment."""
    if kind == "draw_off":
        return tuple([total // game.rules.jobs.points_per_follower for total in effort_die(bonus)])
    return tuple([total + game.rules.barricades.strength * (kind == "mend") for total in effort_die(bonus)])


class Manning(Struct, frozen=True, cache_hash=True):
    """Says who is behind one wall, and what they do."""

    attack: int
    inside: tuple[int, ...]
    jobs: tuple[Job, ...]


def night_odds(game: State, walls: Sequence[Manning]) -> tuple[DefenceOdds, ...]:
    """Returns the odds at each wall, or refuses jobs that cannot be done.

    The walls are attacked at the same hour, so the Ammo for pushes is shared out before any die falls.
    """
    cost, odds = night_cost(game, walls), []
    for wall in walls:
        require_resources(game, game.world.get(wall.attack, Attack).target, cost)
    spare = left = game.group.stock.count("ammo") - cost.get("ammo", 0)
    for wall in walls:
        odds.append(_wall_odds(game, wall, max(0, min(spare, _most_pushing_ammo(game, wall))), left))
        spare -= sum([pack.fight.reserve.ammo for pack in odds[-1].packs if pack.fight])
    return tuple(odds)


def night_cost(game: State, walls: Sequence[Manning]) -> dict[Resource, int]:
    """Returns the most that these jobs spend, before any push. Tending spends only what is there."""
    ammo = materials = medicine = 0
    for wall in walls:
        for job in wall.jobs:
            if job.fires or job.kind == "shoot":
                ammo += arms_of(game, require_survivor(game, job.who)).ammo
            elif job.kind == "mend":
                materials += barricade_materials(game, game.world.get(wall.attack, Attack).target, 0)
            elif job.kind == "tend":
                medicine = min(medicine + 1, game.group.stock.count("medicine"))
    cost: dict[Resource, int] = {"ammo": ammo, "materials": materials, "medicine": medicine}
    return {resource: amount for resource, amount in cost.items() if amount}


@cached_per_state
def _most_pushing_ammo(game: State, wall: Manning) -> int:
    idle_guns = [job.who for job in wall.jobs if job.kind == "fight" and not job.fires]
    return sum([arms_of(game, require_survivor(game, who)).ammo for who in idle_guns])


@cached_per_state
def _wall_odds(game: State, wall: Manning, spare_ammo: int, ammo_left: int) -> DefenceOdds:
    attack, at_wall = game.world.get(wall.attack, Attack), packs_at_wall(game, wall.attack)
    if len({job.who for job in wall.jobs}.intersection(wall.inside)) != len(wall.jobs):
        raise Refusal(RefusalReason.NONSENSE)
    work = [job for job in wall.jobs if job.pack not in at_wall or job.kind in SKILL_OF_JOB]
    chores = _chores(game, wall.attack, tuple(work))
    inside, packs = [game.survivors[who] for who in wall.inside], []
    for pack in at_wall:
        jobs = tuple([job for job in wall.jobs if job.pack == pack])
        fighters = [job.who for job in jobs if job.kind == "fight"]
        others = bystanders(inside if fighters else (), fighters, at_a_wall=True)
        packs.append(_pack_odds(game, wall.attack, pack, jobs, spare_ammo, others))
        spare_ammo -= fight.reserve.ammo if (fight := packs[-1].fight) else 0
    sides, blows = game.rules.barricades.damage, _blows(game, packs)
    heights = _heights(game, attack.target, tuple([it.bonus for it in chores if it.kind == "mend"]))
    falls = float_sum(
        chance * likely * chance_to_fall(sides, wrecks, height)
        for wrecks, chance in blows.items()
        for height, likely in heights.items()
    )
    return DefenceOdds(
        wall.attack,
        attack.target,
        attack.wave,
        attack.waves,
        wall.inside,
        wall.jobs,
        tuple(packs),
        chores,
        holds=max(0.0, 1 - falls),
        damage=float_sum(chance * sum(wrecks) for wrecks, chance in blows.items()) * (sides + 1) / 2,
        damage_range=(min(map(sum, blows)), max(map(sum, blows)) * sides),
        overrun_fight=_last_stand(game, wall.attack, wall.inside, _likely_left(packs, falls), ammo_left)
        if falls
        else None,
        ahead=_waves_ahead(game, wall.attack, wall.inside),
        coming=tuple(map(len, past_the_volleys(game).get(wall.attack, [])[attack.wave :])),
    )


@cached_per_state
def _chores(game: State, attack: int, jobs: tuple[Job, ...]) -> tuple[Chore, ...]:
    """Returns the chores in the order of their dice. Each may find that the earlier ones left it little."""
    chores: list[Chore] = []
    for job in jobs:
        earlier = [it.gain for it in chores if it.kind == job.kind]
        chores.append(_chore(game, attack, job, sum([most for _, most in earlier])))
    return tuple(chores)


@cached_per_state
def _chore(game: State, entity: int, job: Job, most_done: int) -> Chore:
    worker, lot = require_survivor(game, job.who), game.world.get(entity, Attack).target
    if job.kind not in SKILL_OF_JOB or job.pack is not None or job.fires:
        raise Refusal(RefusalReason.NONSENSE)
    if worker.levels[SKILL_OF_JOB[job.kind]] < 1:
        raise Refusal(RefusalReason.NEEDS_SKILL, who=job.who, skill=SKILL_OF_JOB[job.kind])
    bonus = bonus_with_tools(game, worker, PURPOSE_OF_JOB[job.kind])
    faces = chore_die(game, job.kind, bonus)
    if job.kind == "tend":
        return Chore(job.who, job.kind, bonus, (0, 0))
    if job.kind == "mend":
        if (room := max_barricade(game, lot) - game.held[lot].barricade) <= 0:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=max_barricade(game, lot))
    elif not (room := len(kinds_in(game, lurable(game, next_wave(game, entity))))):
        raise Refusal(RefusalReason.NO_NEXT_WAVE)
    elif most_done and not all(can_be_lured(game, [it]) for it in kinds_in(game, next_wave(game, entity))):
        most_done = room  # The eager go first, and may leave a pack that is too slow to follow anyone.
    return Chore(job.who, job.kind, bonus, (min(max(0, room - most_done), min(faces)), min(room, max(faces))))


def lurable(game: State, packs: Iterable[int]) -> list[int]:
    return [pack for pack in packs if can_be_lured(game, kinds_in(game, [pack]))]


@cached_per_state
def _pack_odds(
    game: State, attack: int, pack: int, jobs: tuple[Job, ...], spare_ammo: int, others: Bystanders
) -> PackOdds:
    enemies, edge = packs_at_wall(game, attack)[pack], wall_bonus(game, game.world.get(attack, Attack))

    def line_of(kind: JobKind) -> tuple[Fighter, ...]:
        chosen = [job for job in jobs if job.kind == kind]
        guns = WeaponChoice(tuple([job.who for job in chosen if job.fires or kind == "shoot"]))
        return line_up(game, tuple([require_survivor(game, job.who) for job in chosen]), guns, edge)

    shooters, line = line_of("shoot"), line_of("fight")
    ammo = ammo_spent(game, line) + spare_ammo
    kills = chances_of_totals([shot_die(game, each) for each in shooters])
    win = death = 0.0
    left: defaultdict[int, float] = defaultdict(float)
    for killed, chance in kills.items():
        standing = enemies[killed:]
        fight = fight_odds(game, line, standing, ammo, 0, others) if line and standing else None
        clean, pushed = (fight.win, fight.win_pushed) if fight else (float(not standing),) * 2
        win, death = win + chance * clean, death + (chance * fight.death if fight else 0)
        left[0] += chance * pushed
        left[len(standing)] += chance * (1 - pushed)
    return PackOdds(
        pack,
        enemies,
        shooters,
        (min(len(enemies), min(kills)), min(len(enemies), max(kills))),
        fight_odds(game, line, enemies, ammo, 0, others) if line else None,
        win,
        left[0],
        death,
        tuple([(count, chance) for count, chance in left.items() if chance]),
    )


def _blows(game: State, packs: Sequence[PackOdds]) -> dict[tuple[int, ...], float]:
    """Returns each crowd that can be left to batter the wall, as its `wrecks`, with its chance."""
    crowds: dict[tuple[int, ...], float] = {(): 1.0}
    for pack in packs:
        joined: defaultdict[tuple[int, ...], float] = defaultdict(float)
        for count, chance in pack.left:
            wrecks = wrecks_of(game, pack.enemies[len(pack.enemies) - count :])
            for others, likely in crowds.items():
                joined[tuple(sorted(others + wrecks))] += chance * likely
        crowds = joined
    return crowds


@cached_per_state
def _heights(game: State, lot: int, menders: tuple[int, ...]) -> dict[int, float]:
    """Returns each height that the wall can have once it is mended, with its chance."""
    now, heights = game.held[lot].barricade, defaultdict[int, float](float)
    for added, chance in chances_of_totals([chore_die(game, "mend", bonus) for bonus in menders]).items():
        heights[max(now, min(max_barricade(game, lot), now + added))] += chance
    return heights


@cached_per_state
def _waves_ahead(game: State, entity: int, inside: tuple[int, ...]) -> tuple[FightOdds, ...]:
    attack, able = game.world.get(entity, Attack), able_among([game.survivors[who] for who in inside])
    waves = [it for it in past_the_volleys(game).get(entity, [])[attack.wave :] if it and able]
    line = line_up(game, able, WeaponChoice(), wall_bonus(game, attack))
    return tuple([fight_odds(game, line, enemies, game.group.stock.count("ammo")) for enemies in waves])


def _likely_left(packs: Sequence[PackOdds], falls: float) -> tuple[str, ...]:
    """Returns those who are likely to be left, given that the wall falls with this chance."""
    least, enemies = min(falls / 2, max([1 - pack.win_pushed for pack in packs])), list[str]()
    for pack in packs:
        counts = {count: chance for count, chance in pack.left if count}
        if counts and 1 - pack.win_pushed >= least:
            enemies += pack.enemies[-max(counts, key=counts.__getitem__) :]
    return tuple(enemies)


@cached_per_state
def _last_stand(
    game: State, attack: int, inside: tuple[int, ...], enemies: tuple[str, ...], ammo: int
) -> FightOdds | None:
    """Returns the fight after a fall. The stock is at hand if another building is near, or none is left."""
    people, lot = [game.survivors[who] for who in inside], game.world.get(attack, Attack).target
    if not (able := able_among(people)):
        return None
    supplied = any(it != lot and it in game.held for it in game.footways.around(lot, game.supply_reach))
    ammo *= supplied or len(game.held) == 1
    with supposing_supplied(game, able, supplied):
        return automatic_fight_odds(game, able, enemies, ammo, 0, bystanders(people, ids(able)))
