"""These lines warn of what cannot go on: a standing order that is blocked, or captures with no Tool."""

from collections.abc import Iterator

from game.engine.memo import cached_per_state
from game.sunset.ai.planner.expansion import being_taken
from game.sunset.ai.planner.shortages import blocking_shortage, likeliest_source
from game.sunset.ai.standing_orders import BlockedOrders
from game.sunset.ai.take import Take
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.panels.facts import Fact
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Words, styled


@cached_per_state
def blocked_orders(session: SunsetSession) -> dict[tuple[int, ...], Words]:
    """Returns, by crew, why their standing order cannot be finished as things stand."""
    refusals = session.run.ask(BlockedOrders())
    blocked: dict[tuple[int, ...], Words] = {who: session.words.refusal(it) for who, it in refusals.items()}
    for lot, team in being_taken(session.view).items():
        task = team[0].task
        assert task
        plan = session.plan(Take(ids(team), lot, task.least_odds, task.clean, task.lures))
        if not isinstance(plan, Preview):
            if lot not in session.view.held:
                blocked[ids(team)] = session.words.refusal(plan)
        elif line := shortage_line(session, plan):
            blocked[ids(team)] = line
    return blocked


def blocked_line(session: SunsetSession, crew: tuple[int, ...]) -> Line:
    say = session.app.say
    line = say("Blocked: {names}. {why}", names=session.words.people(crew), why=blocked_orders(session)[crew])
    return styled(line, tip=lambda: [say("Their standing order cannot be finished as things stand.")])


def shortage_line(session: SunsetSession, plan: Preview) -> Line:
    """Returns why a Take would end with no capture, or nothing."""
    if (resource := blocking_shortage(session.situation, plan)) is None:
        return []
    return session.app.say("No capture without more {resource}.", resource=session.words.resource(resource))


def no_tools_line(session: SunsetSession) -> Line:
    if (source := likeliest_source(session.situation, "tools")) is None:
        return session.app.say("No Tools, no captures")
    return session.app.say("No Tools, no captures: try {place}", place=session.words.place(source))


def last_tool_facts(session: SunsetSession, plan: Preview) -> Iterator[Fact]:
    if 0 < session.view.owned("tools") <= plan.cost.get("tools", 0):
        yield Fact(styled(session.app.say("The last Tool! Captures need one."), "warn"))
