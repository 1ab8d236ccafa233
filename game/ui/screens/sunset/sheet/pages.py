"""These functions write the sheet's text: who someone is, their condition and their skills."""

from collections.abc import Sequence

from game.sunset.components import FULL
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.preview import Fighter
from game.sunset.view import SurvivorView
from game.ui.narration.sunset.lives import lasting_effects, lasting_name, story_lines
from game.ui.narration.sunset.stats import trait_effects
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.screens.common.report import Section
from game.ui.screens.sunset.odds import ROLES, bonuses_by_role, fighter_bonus, weapon_name
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words, length, styled
from game.ui.widgets.meter import meter
from game.ui.widgets.table import aligned

_RESISTANCES = ("wound_resistance", "virus_resistance", "shock_resistance")


def identity(session: SunsetSession, survivor: SurvivorView) -> list[Words]:
    """Returns the lines that stand beside the portrait."""
    tr, say, person = session.app.tr, session.app.say, session.view.people[survivor.id]
    name = session.words.person(survivor.id)
    leader = Span(tr("Leader"), "accent", tip=lambda: [tr("Only the Leader can give a pep talk.")])
    kills = Span(person.kills, "text", tip=lambda: [tr("Enemies who fell in the fights that they won.")])
    return [
        [Span(name.value, name.tone, bold=True), "  ", leader if session.view.leader == survivor.id else ""],
        tr(session.content.trades[person.trade].name, who=name.value),
        styled(say("Since day {day} · {kills} {kills:kill|kills}", day=person.joined, kills=kills), "dim"),
        session.words.place(survivor.lot),
        styled(say("AP {points}", points=Vitals(session, survivor).ap()), "dim"),
    ]


def condition(session: SunsetSession, survivor: SurvivorView, width: int) -> list[Section]:
    tr, vitals = session.app.tr, Vitals(session, survivor)
    figures = {tr("Health"): vitals.health(), tr("Infection"): vitals.infection(), tr("Will"): vitals.will()}
    bar = width - max(map(len, figures)) - len(str(FULL)) - 4
    rows: list[list[Words]] = [
        [Span(label, "dim"), meter(int(figure.text), FULL, bar, figure.tone or "text"), figure]
        for label, figure in figures.items()
    ]
    resists = {stat: amount for stat in _RESISTANCES if (amount := survivor.stats.get(stat))}
    lines = [*aligned(rows, width, "llr"), *vitals.problems()]
    lines += [styled(line, "dim") for line in session.words.grants(resists)]
    lines += [styled(session.words.task(survivor.task), "info")] if survivor.task else []
    return [
        Section(tr("Condition"), lines),
        Section(tr("In a fight"), _arms(session, survivor, width)),
        *_lasting(session, survivor),
        Section(tr("Traits"), _traits(session, survivor)),
    ]


def _lasting(session: SunsetSession, survivor: SurvivorView) -> list[Section]:
    """Returns their bonds, scars and knacks. A section with nothing in it is left out."""
    tr, words, person = session.app.tr, session.words, session.view.people[survivor.id]
    bonds: list[Words] = []
    for bond in dict.fromkeys(it.bond for it in person.bonds):
        others = [it.other for it in person.bonds if it.bond == bond and it.other in session.view.survivors]
        if others:
            bonds.append([styled(lasting_name(words, "bond", bond), "bright"), "  ", words.names(others)])
            bonds.append(styled(tr(session.content.bonds[bond].about), "dim"))
    marks: list[Words] = []
    for kind, names, tone in (("scar", person.scars, "warn"), ("knack", person.knacks, "good")):
        for name in names:
            does = lasting_effects(tr, session.content, getattr(session.content, f"{kind}s")[name])
            marks += [styled(lasting_name(words, kind, name), tone), *does]
    sections = [Section(tr("Bonds"), bonds), Section(tr("Scars and knacks"), marks)]
    return [it for it in sections if it.lines]


def story(session: SunsetSession, survivor: SurvivorView) -> list[Section]:
    """Returns what has happened to them, with the day in the margin."""
    tr, person = session.app.tr, session.view.people[survivor.id]
    lines: list[Words] = [
        [Span(tr("Day {day}", day=day), "accent"), "  ", line]
        for day, line in story_lines(session.words, person)
    ]
    return [Section(tr("The story so far"), lines)]


def _arms(session: SunsetSession, survivor: SurvivorView, width: int) -> list[Line]:
    weapons = session.content.weapons
    working = [it.kind for it in survivor.pack.gear if it.kind in weapons and it.durability and not it.jammed]
    rows: list[list[Words]] = []
    for role, bonus in bonuses_by_role(survivor.arms).items():
        if bonus is not None:
            suitable = (kind for kind in working if weapons[kind].kind == role)
            best = max(suitable, key=lambda kind: weapons[kind].power, default=None)
            figure = fighter_bonus(session, Fighter(survivor.id, role, best, bonus))
            rows.append([Span(session.app.tr(ROLES[role]), "dim"), figure, weapon_name(session, best)])
    return aligned(rows, width, "lrn")


def _traits(session: SunsetSession, survivor: SurvivorView) -> list[Words]:
    tr, lines = session.app.tr, list[Words]()
    for trait in (session.content.traits[name] for name in session.view.people[survivor.id].traits):
        effects = trait_effects(tr, session.content, trait)
        lines += [Span(tr(trait.name), "bright", bold=True), styled(tr(trait.about), "dim"), effects, ""]
    return lines[:-1]


def skills(session: SunsetSession, survivor: SurvivorView, width: int) -> list[Section]:
    tr, vitals = session.app.tr, Vitals(session, survivor)
    names = [session.words.skill(skill) for skill in SKILLS]
    bar = max(4, width - max(map(length, names)) - 15)
    heads = aligned(
        [
            [name, vitals.level(skill), *_experience(session, survivor, skill, bar)]
            for skill, name in zip(SKILLS, names, strict=True)
        ],
        width,
        "lrlr",
    )
    lines: list[Words] = []
    for skill, head in zip(SKILLS, heads, strict=True):
        lines += [head, *_abilities(session, survivor, skill), ""]
    perks = [session.content.perks[name] for name in survivor.perks]
    described: list[Words] = []
    for perk in perks:
        described.append([Span(tr(perk.name), "bright", bold=True), "  ", tr(perk.about)])
        described += owner_lines(tr, session.content, perk)
    none = [styled(tr("None yet. Experience brings them."), "dim")]
    return [Section(tr("Skills"), lines[:-1]), Section(tr("Perks"), described or none)]


def _experience(session: SunsetSession, survivor: SurvivorView, skill: Skill, width: int) -> Sequence[Words]:
    tr, rules, have = session.app.tr, session.rules.experience, survivor.experience.get(skill, 0)
    reached = max((each for each in rules.thresholds if each <= have), default=0)
    goal = min((each for each in rules.thresholds if each > have), default=None)
    due = any(each.skill == skill for each in survivor.promotions)
    rule = tr(
        "Experience: {roll} for a roll, {won} for a risky fight won. "
        "Each of {thresholds} brings a level or a perk.",
        roll=rules.roll,
        won=rules.fight_won,
        thresholds=", ".join(map(str, rules.thresholds)),
    )
    bar = meter(have - reached, (goal or have) - reached, width, "info")
    figure = Span(f"{have}/{goal}" if goal else have, "dim", tip=lambda: [rule])
    return [meter(1, 1, width, "accent") if due or not goal else bar, figure]


def _abilities(session: SunsetSession, survivor: SurvivorView, skill: Skill) -> list[Line]:
    tr, lines = session.app.tr, []
    for ability in (each for each in session.content.abilities.values() if each.skill == skill):
        if survivor.levels[skill] >= ability.level:
            lines.append([Span("✓ ", "good"), Span(tr(ability.about))])
        else:
            later = tr("Comes at level {level}.", level=ability.level)
            lines.append(styled([f"{ability.level} ", tr(ability.about)], "disabled", tip=[later].copy))
    return lines
