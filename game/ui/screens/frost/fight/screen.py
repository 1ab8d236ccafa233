"""Asks what to do in a round of a fight, or who takes a blow that has landed."""

from functools import partial

from msgspec.structs import replace

from game.content.text import N_
from game.engine.commands import Command
from game.frost.actions.attack import Attack
from game.frost.actions.flee import Flee
from game.frost.actions.take_blow import TakeBlow
from game.frost.preview import Preview
from game.frost.view import BlowQuestion, FightQuestion
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.frost.cards import move_figures, trigger_lines
from game.ui.narration.number_format import chance, risk
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.explained_numbers import preview_lines, sign
from game.ui.screens.frost.fight.sequence import weapon_for
from game.ui.screens.frost.hands_chooser import hands_chooser
from game.ui.screens.frost.question_screen import FrostQuestionScreen
from game.ui.screens.frost.tray.dice_panel import DicePanel
from game.ui.spans import Line, Span, Words, joined, shortened, styled, wrap
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import BOX_MARGIN, box

_NOTE_ROWS = 5
_ARROWS = {(-1, 0): "←", (1, 0): "→", (0, -1): "↑", (0, 1): "↓"}


class FightScreen(FrostQuestionScreen):
    key_groups = ("frost_asking", "asking")

    def __init__(self, city_panes: CityPanes, question: FightQuestion | BlowQuestion) -> None:
        super().__init__(city_panes)
        self.question, self.enemy = question, self.session.view.foes[question.foe]
        advised = self.session.run.offers().index(self.session.advice.command)
        self.menu = Menu(self.app, numbered=True, index=advised)

    @property
    def commands(self) -> list[Command]:
        """Returns the offers with the player's chosen hands. One that has its own keeps them."""
        offers = self.session.run.offers()
        return [
            it if getattr(it, "hands", None) is not None else self.session.with_chosen_hands(it)
            for it in offers
        ]

    def draw(self, canvas: Canvas) -> None:
        app, session, commands = self.app, self.session, self.commands
        buttons = self.buttons(button(app, "confirm"), button(app, "frost_asking.hands"))
        panes, chosen = self.city_panes, commands[self.menu.index]
        if panes.staged and isinstance(chosen, Attack):
            panes.staged = replace(panes.staged, weapon=weapon_for(session, chosen))
        area = panes.draw_for_question(canvas, buttons)
        width, definition = DicePanel.width_in(area), session.content.enemies[self.enemy.kind]
        about = wrap(self._intent() or app.tr(definition.about), width)
        height = len(about) + len(commands) + _NOTE_ROWS + 3 + BOX_MARGIN[1]
        name = Span(session.words.enemy(self.enemy.kind).text + " ", "bad", bold=True)
        title = styled(
            [name, sign(session, "health"), Span(self.enemy.health)],
            tip=partial(session.words.card, definition),
        )
        frame = area if panes.staged else area.split_y(height)[0]
        body, foot = box(frame, shortened(title, width - 2), "bad").split_y(-_NOTE_ROWS)
        for row in (*about, []):
            body.write(row)
        if isinstance(self.question, BlowQuestion):
            asked = app.tr("Who takes {count} damage?", count=self.question.damage)
            header: list[Words] = [Span(asked, "accent", bold=True)]
            entries = [self._blow(it, self.question.damage) for it in commands if isinstance(it, TakeBlow)]
        else:
            header = ["", app.tr("ends it"), app.tr("hurt"), app.tr("death")]
            entries = [self._entry(command) for command in commands]
        self.menu.draw(body, entries, header, "nrrr")
        chosen = commands[self.menu.index]
        lines = [*self._notes(chosen), *filter(None, [session.advice_line(chosen)])]
        notes = [row for line in lines for row in wrap(line, foot.width)]
        for row in notes[:_NOTE_ROWS]:
            foot.write(row, "dim")

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("frost_asking.hands", repeat=False):
                self.app.push(hands_chooser(self.session, "frost_asking.hands"))
            case _:
                self.menu.handle(event)

    def _intent(self) -> Line:
        """Says what the enemy is about to do, if it has moves and has not made this one yet."""
        words, move = self.session.words, self.session.words.move_of(self.enemy)
        if not move.text or isinstance(self.question, BlowQuestion):
            return []
        figures = move_figures(words, self.session.content.enemies[self.enemy.kind], move)
        return [Span(self.app.tr(move.text), "bright", bold=True), Span(" ("), *figures, Span(")")]

    def _blow(self, command: TakeBlow, damage: int) -> Entry:
        person = self.session.view.people[command.who]
        left = max(0, person.now["health"] - damage)
        after = Span(f"{person.now['health']} → {left}", "text" if left else "bad", bold=not left)
        return Entry(
            self.session.words.action_label(command),
            self.answer_callback(command),
            [[self.session.icon("health"), after]],
        )

    def _entry(self, command: Command) -> Entry:
        session, plan, tr = self.session, self.session.plan(command), self.app.tr
        label: list[Words] = [self._label(command)]
        if not isinstance(plan, Preview):
            return Entry(label, reason=session.obstacle(command))
        label += [["  ", sign(session, good), Span(count, "warn")] for good, count in plan.cost.items()]
        if plan.foes:
            label += ["  ", styled([session.icon("danger"), session.words.enemies(plan.foes)], "bad")]
        odds = plan.round
        figures = [
            (chance(odds.ends if odds else 1), tr("The chance that this ends the fight, before rerolls.")),
            (
                risk(odds.hurt if odds else 0),
                tr("The chance that you are hit in this round, before rerolls."),
            ),
            (risk(plan.death), tr("The chance that the blow kills you, unless an ally takes it.")),
        ]
        return Entry(
            label, self.answer_callback(command), [styled(it, tip=[why].copy) for it, why in figures]
        )

    def _label(self, command: Command) -> Line:
        session, plan = self.session, self.session.plan(command)
        if isinstance(command, Attack) and isinstance(plan, Preview) and plan.test:
            return session.words.label(Attack(plan.test.hands))
        if isinstance(command, Flee):
            (x, y), (to_x, to_y) = map(session.view.map.layout.place, (session.view.lot, command.to))
            way = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
            return joined(" ", [session.words.action_label(command), Span(_ARROWS[way], "dim")])
        return session.words.label(command)

    def _notes(self, command: Command) -> list[Words]:
        session, plan = self.session, self.session.plan(command)
        if not isinstance(plan, Preview):
            return ["", styled(session.obstacle(command) or "", "warn")]
        costs: list[Words] = []
        if plan.cost:
            costs.append(styled(self.app.say("Costs {cost}", cost=session.words.goods(plan.cost)), "warn"))
        if plan.gain:
            costs.append(styled(self.app.say("Gives {gain}", gain=session.words.goods(plan.gain)), "good"))
        if plan.injury:
            injury = session.words.injury(plan.injury)
            costs.append(
                styled(self.app.say("This will not pass with sleep: {injury}.", injury=injury), "bad")
            )
        if not (plan.test and plan.round):
            return costs
        test = styled(session.words.skill_test(plan.test), tip=partial(preview_lines, session, plan))
        english = (
            N_("If you fail, you get away but must dodge: {test}")
            if isinstance(command, Flee)
            else N_("If the fight goes on, you dodge: {test}")
        )
        if isinstance(command, Flee):
            costs.append(self.app.tr("It uses a free move: this turn's, or else the next's."))
        return [
            *costs,
            test,
            self.app.tr("It does not attack in this round.")
            if session.words.move_of(self.enemy).waits
            else self.app.say(english, test=session.words.skill_test(plan.round.dodge)),
            *trigger_lines(session.words, plan.triggers),
        ]
