"""These screens show a scene's choices with their odds, and then the outcome of the chosen one."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import takewhile

from game.effects.scenes import Choice, Outcome, Scene
from game.engine.commands import Event, Refusal
from game.sunset.actions.choose import Choose, SceneEnded
from game.sunset.content.definitions import Trial
from game.sunset.events import NightFell, TurnBegan
from game.sunset.preview import Preview
from game.sunset.rolls import Check
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import Card, CardList
from game.ui.screens.common.notice import NoticeScreen
from game.ui.screens.common.scene_choices import (
    choice_title,
    outcome_preview,
    result_badge,
    success_and_failure,
)
from game.ui.screens.common.scene_page import CastMember, ScenePage, centred_page
from game.ui.screens.sunset.city.top_bar import under_top_bar
from game.ui.screens.sunset.odds import both_chances, death_chance, dice, fight_lines, fight_sums
from game.ui.screens.sunset.question_screen import SunsetQuestionScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet import SheetScreen
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words, plain, styled
from game.ui.widgets.buttons import key_bar
from game.ui.widgets.scroll import ScrollingText


def _cast_member(session: SunsetSession, who: int) -> CastMember:
    name = session.words.person(who)
    if (survivor := session.view.survivors.get(who)) is None:
        return CastMember(
            session.portrait(who), [name], lambda: [session.words.fate(session.view.people[who])]
        )
    vitals = Vitals(session, survivor)
    figures = [[Span("♥ ", "dim"), vitals.health()], [Span("♦ ", "dim"), vitals.will()]]
    return CastMember(
        session.portrait(who),
        [name, *figures],
        tip=lambda: [name, vitals.summary(), vitals.skills(), *vitals.problems()],
        click=partial(session.app.push, SheetScreen(session, who)),
    )


def _scene_page(
    session: SunsetSession,
    scene: Scene[Trial],
    shown: Scene[Trial] | Outcome,
    cast: Mapping[str, int],
    lot: int,
) -> ScenePage:
    """Makes the page of a scene, or of one of its outcomes."""
    title = plain(session.words.scene_text(scene.title, cast, lot))
    return ScenePage(
        title,
        session.words.scene_text(shown.text, cast, lot),
        session.scene_picture(shown.picture or scene.picture, cast),
        [_cast_member(session, who) for who in cast.values()],
    )


class SceneScreen(SunsetQuestionScreen):
    input_delay = 0.5

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        assert self.question.scene and self.question.lot is not None
        self.scene, self.lot = session.content.scenes[self.question.scene], self.question.lot
        self.cards = CardList(session.app, None)

    def draw(self, canvas: Canvas) -> None:
        body = centred_page(
            under_top_bar(key_bar(canvas, self.buttons(self.confirm_button())), self.session, self.lot)
        )
        cards = [self._card(name, choice) for name, choice in self.scene.choices.items()]
        story = _scene_page(self.session, self.scene, self.scene, self.question.cast, self.lot)
        story.draw_with_choices(body, self.cards, cards)

    def _scene_text(self, phrase: str) -> Line:
        return self.session.words.scene_text(phrase, self.question.cast, self.lot)

    def _card(self, name: str, choice: Choice[Trial]) -> Card:
        session, plan = self.session, self.session.plan(Choose(name))
        notes: list[Words] = []
        if cost := plan.cost if isinstance(plan, Preview) else choice.cost:
            notes.append(styled(self.app.say("costs {cost}", cost=session.words.resources(cost)), "warn"))
        if isinstance(plan, Preview) and choice.test:
            notes.append(self._test(plan))
        stakes = self._both_ways(choice, plan) if choice.test else [self._stakes(choice.passed)]
        if isinstance(plan, Preview) and plan.fight and plan.fight.reserve.most:
            tip = partial(fight_sums, session, plan.fight)
            stakes.insert(0, styled(both_chances(session, plan.fight), "dim", tip=tip))
        head = choice_title(self._scene_text(choice.text), notes)
        return Card(
            head, self.answer_callback(Choose(name)), lines=stakes, reason=session.obstacle(Choose(name))
        )

    def _both_ways(self, choice: Choice[Trial], plan: Preview | Refusal) -> list[Line]:
        tr, fight = self.app.tr, bool(choice.test and choice.test.enemy)
        labels = (tr("Win"), tr("Defeat")) if fight else (tr("Success"), tr("Failure"))
        rout = tr("Wounds or deaths, and a flight.") if fight else ""
        stakes = [self._stakes(choice.passed), self._stakes(choice.outcome(False), rout)]
        if isinstance(plan, Preview) and plan.roll:
            odds = plan.fight.win_pushed if plan.fight else plan.roll.chance()
            return success_and_failure(labels, stakes, odds, partial(self._roll_breakdown, plan))
        return success_and_failure(labels, stakes)

    def _stakes(self, outcome: Outcome, first: str = "") -> Line:
        return outcome_preview(
            self.app.tr, outcome, first, self.session.words.effects(outcome.effects, self.question.cast)
        )

    def _test(self, plan: Preview) -> Line:
        session, say, tip = self.session, self.app.say, partial(self._roll_breakdown, plan)
        if fight := plan.fight:
            foes = Span(plain(session.words.enemies(fight.enemies)), "text", tip=tip)
            return styled(
                say("a fight with {foes} · a death {odds}", foes=foes, odds=death_chance(session, fight)),
                "dim",
            )
        check = plan.roll
        assert isinstance(check, Check) and plan.purpose
        line = say(
            "{who}, {skill}: {roll} against {difficulty}",
            who=session.words.person(plan.who[0]),
            skill=session.words.skill(plan.purpose),
            roll=dice(session.app.tr, [check.bonus], tip),
            difficulty=Span(check.difficulty, "bright", tip=tip),
        )
        return styled(line, "dim")

    def _roll_breakdown(self, plan: Preview) -> list[Line]:
        session = self.session
        if plan.fight:
            return fight_lines(session, plan.fight, plan.sounds) + session.words.triggers(plan)
        check = plan.roll
        assert isinstance(check, Check) and plan.purpose
        rule = self.app.tr("A total of {difficulty} or more succeeds.", difficulty=check.difficulty)
        return [
            *session.words.bonus_parts(session.view.survivors[plan.who[0]], plan.purpose),
            styled(rule, "dim"),
        ]


class SceneOutcome(NoticeScreen):
    """This tells how a scene ended. `events` are those of the answer, and include its `SceneEnded`."""

    def __init__(self, session: SunsetSession, events: Sequence[Event]) -> None:
        self.text = ScrollingText()
        super().__init__(session, self.text)
        self.session = session
        self.events = list(takewhile(lambda event: not isinstance(event, NightFell | TurnBegan), events))
        self.ended = next(event for event in events if isinstance(event, SceneEnded))

    def draw(self, canvas: Canvas) -> None:
        app, session, ended = self.app, self.session, self.ended
        scene = session.content.scenes[ended.scene]
        choice = scene.choices[ended.choice]
        body = centred_page(under_top_bar(key_bar(canvas, self.buttons()), session, ended.lot))
        body.hotspot(click=self.dismiss, hover=list)
        fill = partial(session.words.scene_text, cast=ended.cast, lot=ended.lot)
        badge = result_badge(app.tr, passed=ended.passed) if choice.test else []
        lines: list[Words] = [[badge, styled(fill(choice.text), "bright")], ""]
        if choice.cost:
            paid = session.words.resources(choice.cost)
            lines.append(app.say("It cost {cost}.", cost=paid))
        lines += [line for event in self.events if event is not ended for line in session.words.event(event)]
        story = _scene_page(session, scene, choice.outcome(ended.passed), ended.cast, ended.lot)
        story.draw_with_outcome(body, self.text, lines)
