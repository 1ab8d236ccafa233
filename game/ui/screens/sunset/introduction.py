"""The introduction shows the Leader's rolled traits, the companions and the goal."""

from game.sunset.events import RevenantSeen
from game.sunset.people import capture_leads
from game.ui.narration.sunset.stats import first_granting
from game.ui.screens.common.creation import IntroductionScreen
from game.ui.screens.common.text_blocks import BlockRow, arrange_in_rows
from game.ui.screens.sunset.goals import own_goals
from game.ui.screens.sunset.help import goal_lines
from game.ui.screens.sunset.person_lines import companion_block, person_block
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, styled


def capture_warning(session: SunsetSession) -> list[Line]:
    """Returns a line if nobody in the group can lead a capture."""
    ability = first_granting(session.content, "captures")
    if not ability or capture_leads(session.view.survivors.values()):
        return []
    warning = session.app.say(
        "The group has no {skill} {level}, and can capture nothing without one.",
        skill=session.words.skill(ability.skill),
        level=ability.level,
    )
    return [styled(warning, "warn")]


def introduction(session: SunsetSession) -> IntroductionScreen:
    def people(scale: int) -> list[BlockRow]:
        leader = session.view.leader
        assert leader is not None
        companions = [companion_block(session, who) for who in session.view.survivors if who != leader]
        return [[person_block(session, leader, scale)], *arrange_in_rows(companions, 1)]

    seen = [
        line
        for it in session.log
        if isinstance(it.event, RevenantSeen)
        for line in session.words.event(it.event)
    ]
    return IntroductionScreen(
        session,
        session.app.tr("Your people"),
        people,
        [
            *capture_warning(session),
            *seen,
            *own_goals(session),
            *goal_lines(session.app, session.content, session.rules),
        ],
    )
