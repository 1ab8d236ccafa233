"""This makes the survivors' cards, and the badge that a squad wears on them and on the map."""

from functools import partial

from game.sunset.view import SurvivorView
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.selection import idle
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words, joined, length, recoloured, styled
from game.ui.widgets.person_cards import Ailment, PersonCard, Team

_NUMBER_KEYS = 9


def teams(controller: OrderController) -> list[Team]:
    selection, picked, found = controller.selection, controller.taking_part, []
    for number, (lot, people) in enumerate(controller.session.view.squads().items(), 1):
        active = lot == selection.lot
        keyed = _NUMBER_KEYS if active and not controller.draft and len(people) > 1 else 0
        cards = [
            _card(controller, each, place if place <= keyed else None, picked=each.id in picked)
            for place, each in enumerate(people, 1)
        ]
        found.append(Team(squad_badge(controller, number, lot, people), cards, active))
    return found


def squad_badge(controller: OrderController, number: int, lot: int, people: list[SurvivorView]) -> Span:
    session = controller.session

    def about() -> list[Words]:
        title = session.app.say("Squad {number} of {count}", number=number, count=len(session.view.squads()))
        return [
            styled(title, "accent"),
            session.words.place(lot),
            session.words.names(it.id for it in people),
        ]

    bg = "bright" if lot == controller.selection.lot else "good" if idle(people) else "dim"
    return Span(number, "background", True, bg, about, partial(controller.select, lot))


def ailments(session: SunsetSession, each: SurvivorView) -> list[Ailment]:
    tr, about = session.app.tr, Vitals(session, each).problems
    known = (
        (not each.able, "dying", tr("dying"), "bad"),
        (each.infection, "infected", tr("infected"), "infection"),
        (each.able and each.penalties.get("wounds"), "wound", tr("badly hurt"), "bad"),
        (each.mood == "panic", "shaken", tr("in a panic"), "bad"),
        (each.mood not in ("steady", "panic"), "shaken", tr("shaken"), "warn"),
        (each.hunger, "hungry", tr("hungry"), "warn"),
    )
    return [Ailment(icon, Span(word, tone, tip=about)) for holds, icon, word, tone in known if holds]


def _card(controller: OrderController, each: SurvivorView, key: int | None, *, picked: bool) -> PersonCard:
    session = controller.session
    vitals, about = Vitals(session, each), partial(_about, session, each)
    return PersonCard(
        session.portrait(each.id),
        styled(session.words.person(each.id), tip=about),
        _ap(session, vitals, each),
        _health_and_will(session, vitals),
        ailments(session, each),
        ready=bool(idle([each])),
        picked=picked,
        key=session.app.key_label(str(key)) if key else "",
        click=partial(controller.pick, each.id),
        tip=about,
        marks=vitals.marks(short=True),
    )


def _ap(session: SunsetSession, vitals: Vitals, each: SurvivorView) -> list[Line]:
    tr, (left, spent) = session.app.tr, vitals.ap()
    (left,) = recoloured(left, "info" if each.task else "good")
    if not each.ap:
        word = Span(" " + tr("done"), "dim", tip=spent.tip)
    else:
        word = left.reworded(" " + (tr("busy") if each.task else tr("idle")))
    worded = [] if ailments(session, each) else [[left, spent, word]]
    return [*worded, [left, spent], [left.reworded(f"●{each.ap}") if each.ap else spent.reworded("○")]]


def _health_and_will(session: SunsetSession, vitals: Vitals) -> list[Line]:
    health, will = (
        recoloured(it, "text")[0] if it.tone in ("good", "info") else it
        for it in (vitals.health(), vitals.will())
    )
    heart = Span("♥", "bad", tip=health.tip)
    named = Span(f" {session.app.tr('Will')} ", "dim", tip=will.tip)
    both = [[heart, health, sign, will] for sign in (named, Span(" ♦", "info", tip=will.tip))]
    return [*both, [heart, health]]


def _about(session: SunsetSession, each: SurvivorView) -> list[Words]:
    tr, content, words, vitals = session.app.tr, session.content, session.words, Vitals(session, each)
    gifts = [
        *(content.traits[it].name for it in session.view.people[each.id].traits),
        *(content.perks[it].name for it in each.perks),
    ]
    lines: list[Words] = [
        [
            words.person(each.id),
            Span(" · " + tr("the Leader") if each.id == session.view.leader else "", "dim"),
        ],
        vitals.summary(),
        *vitals.problems(),
        styled(words.task(each.task), "info") if each.task else "",
        joined(", ", [[words.skill(skill), f" {level}"] for skill, level in each.levels.items()]),
        ", ".join(map(tr, gifts)),
        joined(", ", [words.gear(gear) for gear in each.pack.gear]),
        words.resources(each.pack.resources) if each.pack.resources else "",
        Span(tr("Click to pick who takes part in the next order."), "dim"),
    ]
    return [line for line in lines if length(line)]
