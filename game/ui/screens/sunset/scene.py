"""A scene: the choices with their odds and stakes, and then what came of the one that was made."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import takewhile

from game.city.scenes.script import Choice, Outcome, Scene
from game.engine.records import Event, Refusal
from game.sunset.content.stats import as_resource
from game.sunset.content.things import Trial
from game.sunset.events import NightFell, SceneEnded, TurnBegan
from game.sunset.preview import Preview
from game.sunset.rolls import Check
from game.sunset.systems.scenes import Choose
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.figures import percent
from game.ui.screen import Screen
from game.ui.screens.common.cards import Card, Cards, height_of
from game.ui.screens.common.report import dismisses
from game.ui.screens.common.story import Part, Story, page
from game.ui.screens.sunset.asking import Asking
from game.ui.screens.sunset.glance import supplies
from game.ui.screens.sunset.odds import death_chance, dice, fight_lines
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.sheet import SheetScreen
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words, joined, length, plain, styled, wrap
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.meter import meter
from game.ui.widgets.scroll import ScrollingText

ODDS_BAR = 10
SETTLING = 0.5
"""Seconds for which a new scene takes no answer: what comes sooner was meant for the city."""


def _part(play: Play, who: int) -> Part:
    name = play.words.person(who)
    if (survivor := play.view.survivors.get(who)) is None:
        return Part(play.portrait(who), [name], lambda: [play.words.fate(play.view.people[who])])
    vitals = Vitals(play, survivor)
    figures = [[Span("♥ ", "dim"), vitals.health()], [Span("♦ ", "dim"), vitals.will()]]
    return Part(
        play.portrait(who),
        [name, *figures],
        tip=lambda: [name, vitals.summary(), vitals.levels(), *vitals.troubles()],
        click=partial(play.app.push, SheetScreen(play, who)),
    )


def _story(play: Play, scene: Scene[Trial], text: Words, cast: Mapping[str, int], lot: int) -> Story:
    title = plain(play.words.scene_text(scene.title, cast, lot))
    return Story(title, text, play.painter.scene(scene.picture), [_part(play, who) for who in cast.values()])


class SceneScreen(Asking):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        assert self.question.scene and self.question.lot is not None
        self.scene, self.lot = play.book.scenes[self.question.scene], self.question.lot
        self.cards = Cards(play.app, None)
        self._opened = play.app.clock()

    def draw(self, canvas: Canvas) -> None:
        body = page(supplies(key_bar(canvas, self.buttons(button(self.app, "confirm"))), self.play, self.lot))
        cards = [self._card(name, choice) for name, choice in self.scene.choices.items()]
        story = _story(self.play, self.scene, self._told(self.scene.text), self.question.cast, self.lot)
        tight = height_of(cards, body.width) - len(cards) + 1
        self.cards.draw(story.draw(body, tight, len(cards)), cards)

    def consider(self, event: Input) -> None:
        if self._settled:
            self.cards.handle(event)

    @property
    def _settled(self) -> bool:
        return self.app.clock() - self._opened >= SETTLING

    def _choose(self, name: str) -> None:
        if self._settled:
            self.answer(Choose(name))

    def _told(self, phrase: str) -> Line:
        return self.play.words.scene_text(phrase, self.question.cast, self.lot)

    def _card(self, name: str, choice: Choice[Trial]) -> Card:
        play, plan = self.play, self.play.plan(Choose(name))
        notes: list[Words] = []
        if (
            cost := plan.cost
            if isinstance(plan, Preview)
            else {as_resource(k): n for k, n in choice.cost.items()}
        ):
            notes.append(styled(self.app.say("costs {cost}", cost=play.words.resources(cost)), "warn"))
        if isinstance(plan, Preview) and choice.test:
            notes.append(self._test(plan))
        stakes = self._both_ways(choice, plan) if choice.test else [self._stakes(choice.passed)]
        title = [Span(it.value, it.tone or "bright", bold=True, tip=it.tip) for it in self._told(choice.text)]
        reason = play.words.refusal(plan) if isinstance(plan, Refusal) else None
        head = [title, "   " if notes else "", joined(Span(" · ", "dim"), notes)]
        return Card(head, partial(self._choose, name), lines=stakes, reason=reason)

    def _both_ways(self, choice: Choice[Trial], plan: Preview | Refusal) -> list[Words]:
        tr, fight = self.app.tr, bool(choice.test and choice.test.enemy)
        labels = (tr("Win"), tr("Defeat")) if fight else (tr("Success"), tr("Failure"))
        lines: list[Words] = []
        for label, passed in zip(labels, (True, False), strict=True):
            tone = "good" if passed else "bad"
            head: Words = Span(label.ljust(max(map(len, labels)) + 2), tone)
            if isinstance(plan, Preview) and plan.roll:
                share = plan.roll.chance() if passed else 1 - plan.roll.chance()
                figure = Span(f"{percent(share):>4} ", tone, bold=True, tip=partial(self._reckoning, plan))
                head = [meter(share, 1, ODDS_BAR, tone), " ", figure, head]
            rout = tr("Wounds or deaths, and a flight.") if fight and not passed else ""
            lines.append([head, self._stakes(choice.outcome(passed), rout)])
        return lines

    def _stakes(self, outcome: Outcome, first: str = "") -> Line:
        """That a sequel will come is told, but not what it is."""
        tr, effects = self.app.tr, self.play.words.effects(outcome.effects, self.question.cast)
        sequel = tr("More will come of it.") if any(it.do == "later" for it in outcome.effects) else ""
        known = [part for part in (first, effects, Span(sequel, "info")) if length(part)]
        return joined("  ", known) or styled(tr("Nothing more."), "dim")

    def _test(self, plan: Preview) -> Line:
        play, say, tip = self.play, self.app.say, partial(self._reckoning, plan)
        if fight := plan.fight:
            foes = Span(plain(play.words.enemies(fight.enemies)), "text", tip=tip)
            return styled(
                say("a fight with {foes} · a death {odds}", foes=foes, odds=death_chance(play, fight)), "dim"
            )
        check = plan.roll
        assert isinstance(check, Check) and plan.purpose
        line = say(
            "{who}, {skill}: {roll} against {difficulty}",
            who=play.words.person(plan.who[0]),
            skill=play.words.skill(plan.purpose),
            roll=dice([check.bonus], tip),
            difficulty=Span(check.difficulty, "bright", tip=tip),
        )
        return styled(line, "dim")

    def _reckoning(self, plan: Preview) -> list[Line]:
        play = self.play
        if plan.fight:
            return fight_lines(play, plan.fight, plan.sounds)
        check = plan.roll
        assert isinstance(check, Check) and plan.purpose
        rule = self.app.tr("A total of {difficulty} or more succeeds.", difficulty=check.difficulty)
        return [*play.words.bonus_parts(play.view.survivors[plan.who[0]], plan.purpose), styled(rule, "dim")]


class SceneOutcome(Screen):
    """`events` are those of the answer, and include its `SceneEnded`."""

    key_groups = ("report",)

    def __init__(self, play: Play, events: Sequence[Event]) -> None:
        super().__init__(play.app)
        self.play = play
        self.events = list(takewhile(lambda event: not isinstance(event, NightFell | TurnBegan), events))
        self.ended = next(event for event in events if isinstance(event, SceneEnded))
        self.text = ScrollingText()

    def draw(self, canvas: Canvas) -> None:
        app, play, ended = self.app, self.play, self.ended
        scene = play.book.scenes[ended.scene]
        choice = scene.choices[ended.choice]
        buttons = [button(app, action) for action in ("report.go_on", "inspect", "help")]
        body = page(supplies(key_bar(canvas, buttons), play, ended.lot))
        body.hotspot(click=app.pop)
        told = partial(play.words.scene_text, cast=ended.cast, lot=ended.lot)
        lines: list[Words] = [[self._verdict(choice), styled(told(choice.text), "bright")], ""]
        if choice.cost:
            paid = play.words.resources({as_resource(name): count for name, count in choice.cost.items()})
            lines.append(app.say("It cost {cost}.", cost=paid))
        lines += [line for event in self.events if event is not ended for line in play.words.event(event)]
        story = _story(play, scene, told(choice.outcome(ended.passed).text), ended.cast, ended.lot)
        self.text.draw(story.draw(body, sum(len(wrap(line, body.width - 2)) for line in lines)), lines, 2)

    def handle(self, event: Input) -> None:
        if dismisses(event):
            self.app.pop()
        elif isinstance(event, Press) and event.action == "help":
            self.play.help()
        else:
            self.text.handle(event)

    def _verdict(self, choice: Choice[Trial]) -> Line:
        if not choice.test:
            return []
        word, tone = (
            (self.app.tr("Success"), "good") if self.ended.passed else (self.app.tr("Failure"), "bad")
        )
        return [Span(f" {word} ", "background", bold=True, bg=tone), Span("  ")]
