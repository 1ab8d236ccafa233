"""Shows a scene's choices with their odds and stakes, and then what came of the one that was made."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.effects.scenes import Choice, Outcome
from game.engine.commands import Event
from game.frost.actions.choose import Choose, Postpone
from game.frost.content.story import Scene, SceneSkillTest
from game.frost.events import SceneEnded
from game.frost.preview import Preview
from game.frost.view import SceneQuestion, View
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.frost.cards import ally_lines
from game.ui.narration.lists import commas
from game.ui.screens.common.cards import Card, CardList
from game.ui.screens.common.notice import NoticeScreen
from game.ui.screens.common.scene_choices import (
    choice_title,
    outcome_preview,
    result_badge,
    success_and_failure,
)
from game.ui.screens.common.scene_page import CastMember, ScenePage
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.explained_numbers import (
    last_night_line,
    night_outcomes,
    preview_lines,
    reserves_line,
)
from game.ui.screens.frost.hands_chooser import hands_chooser
from game.ui.screens.frost.question_screen import FrostQuestionScreen, under_top_bar
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, plain, shortened, styled
from game.ui.widgets.buttons import button, button_rows
from game.ui.widgets.scroll import ScrollingText


def _scene_page(
    session: FrostSession,
    scene: Scene,
    shown: Scene | Outcome,
    cast: Mapping[str, int],
    lot: int,
    *,
    vitals: bool,
) -> ScenePage:
    """Makes the page of a scene, or of one of its outcomes."""
    fill, people = partial(session.words.scene_text, cast=cast, lot=lot), session.view.people
    parts = [
        CastMember(
            session.portrait(who),
            [session.words.person(who), reserves_line(session, people[who]) if vitals else ""],
        )
        for who in cast.values()
    ]
    picture = session.scene_picture(shown.picture or scene.picture, cast)
    return ScenePage(plain(fill(scene.title)), fill(shown.text), picture, parts)


class SceneScreen(FrostQuestionScreen):
    key_groups = ("frost_asking", "asking")

    def __init__(self, city_panes: CityPanes, question: SceneQuestion) -> None:
        super().__init__(city_panes)
        self.scene, self.cast = self.session.content.scenes[question.scene], question.cast
        self.scene_id = question.scene
        self.chapter, self.cards = question.chapter, CardList(self.app, None)
        city_panes.rebuild_panels()

    def draw(self, canvas: Canvas) -> None:
        app, session, scene = self.app, self.session, self.scene
        body = under_top_bar(
            canvas, session, self.buttons(self.confirm_button(), button(app, "frost_asking.hands"))
        )
        cards = [self._card(name, choice) for name, choice in scene.choices.items()]
        if self.chapter:
            free = Span(app.tr("keeps your action"), "dim")
            advice = session.advice_line(Postpone())
            cards.append(
                Card(
                    choice_title(session.words.action_label(Postpone()), [free]),
                    self.answer_callback(Postpone()),
                    advice,
                    advised=bool(advice),
                )
            )
        page = _scene_page(session, scene, scene, self.cast, session.view.lot, vitals=True)
        if standing := last_night_line(session):
            head, body = body.split_y(1)
            head.print(0, 0, shortened(standing, head.width), align="centre")
        for name, home in session.view.households.items():
            household = session.content.households[name]
            if household.scene == self.scene_id and (home.met_on or session.view.day) < session.view.day:
                page = replace(page, text=app.say(household.again))
        effects = (it for choice in scene.choices.values() for it in choice.passed.effects)
        allies = dict.fromkeys(it.id for it in effects if it.do == "ally" and it.id)
        notes = [row for ally in allies for row in button_rows(ally_lines(session.words, ally), body.width)]
        page.draw_with_choices(body, self.cards, cards, notes)

    def handle_answer(self, event: Input) -> None:
        if isinstance(event, Press) and event.action == "frost_asking.hands":
            self.app.push(hands_chooser(self.session, event.action))
        else:
            self.cards.handle(event)

    def _spares_household(self, choice: Choice[SceneSkillTest]) -> bool:
        """Tells whether a choice ends a crisis that would darken a window, and its effects do not say so."""
        does = {effect.do for effect in choice.passed.effects}
        crises = [it for it in self.session.content.errands.values() if it.scene == self.scene_id]
        darkens = any(effect.do == "darken" for crisis in crises for effect in crisis.lapse)
        return darkens and "resolve" in does and does.isdisjoint({"help", "rob", "darken"})

    def _card(self, name: str, choice: Choice[SceneSkillTest]) -> Card:
        tr, session, words = self.app.tr, self.session, self.session.words
        command = session.with_chosen_hands(Choose(name))
        plan, notes = session.plan(command), list[Words]()
        if choice.cost:
            notes.append(styled(self.app.say("costs {cost}", cost=words.goods(choice.cost)), "warn"))
        outcomes = [choice.outcome(True), *[choice.outcome(False)] * bool(choice.test)]
        lines = [
            outcome_preview(tr, outcome, words.effects(outcome.effects, self.cast)) for outcome in outcomes
        ]
        if self._spares_household(choice):
            lines[0] = commas([lines[0], Span(tr("this will not put their window out"), "good")])
        lines = night_outcomes(session, lines, choice)
        labels = tr("Success"), tr("Failure")
        if isinstance(plan, Preview) and plan.test:
            notes.append(styled(words.skill_test(plan.test), "dim"))
            lines = success_and_failure(
                labels, lines, plan.test.pool.chance(), partial(preview_lines, session, plan)
            )
        elif choice.test:
            lines = success_and_failure(labels, lines)
        head = choice_title(words.scene_text(choice.text, self.cast, session.view.lot), notes)
        advice = session.advice_line(Choose(name))
        return Card(
            head,
            self.answer_callback(command),
            advice,
            lines,
            session.obstacle(command),
            advised=bool(advice),
        )


class SceneOutcome(NoticeScreen):
    def __init__(
        self, session: FrostSession, ended: SceneEnded, effects: Sequence[Event], view: View | None = None
    ) -> None:
        """The top bar shows `view`, if the game has moved on since the scene."""
        self.view = view
        self.session, self.ended, self.effects, self.text = session, ended, effects, ScrollingText()
        super().__init__(session, self.text, session.tuning.seconds.settling)

    def draw(self, canvas: Canvas) -> None:
        session, ended, words = self.session, self.ended, self.session.words
        body = under_top_bar(canvas, session, self.buttons(), self.view)
        body.hotspot(click=self.dismiss, hover=list)
        lines: list[Words] = [line for event in self.effects for line in words.event(event)]
        if choice := words.choice(ended.scene, ended.choice):
            badge = result_badge(self.app.tr, passed=ended.passed) if choice.test else []
            chosen = styled(words.scene_text(choice.text, ended.cast, ended.lot), "bright")
            cost = [self.app.say("It cost {cost}.", cost=words.goods(choice.cost))] if choice.cost else []
            lines = [[badge, chosen], *self._night_rule(), "", *cost, *lines]
            scene, outcome = session.content.scenes[ended.scene], choice.outcome(ended.passed)
            page = _scene_page(session, scene, outcome, ended.cast, ended.lot, vitals=False)
        else:  # The content has been reloaded without this choice.
            page = ScenePage(ended.scene, ended.choice, session.painter.scene("blizzard", "snow"), [])
        page.draw_with_outcome(body, self.text, lines)

    def _night_rule(self) -> list[Words]:
        """Says, after a failure in the last night, how many it takes to lose."""
        endings, lost_at = self.session.content.endings.values(), self.session.rules.last_night.lost_at
        if self.ended.passed or not any(self.ended.scene in it.last_night for it in endings):
            return []
        return [
            self.session.words.say(
                "It takes {count} {count:failure|failures} to lose the night.", "warn", count=lost_at
            )
        ]
