"""Asks whether to reroll, and which dice, or to let them stand."""

from msgspec.structs import replace

from game.content.text import N_
from game.engine.commands import Command
from game.frost.actions.reroll import Accept, Reroll
from game.frost.content.stats import RerollReach
from game.frost.preview import Preview
from game.frost.rolls import chance_of
from game.frost.view import RerollQuestion
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.number_format import chance, percent, risk
from game.ui.screens.common.hover import without_hover
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.explained_numbers import reserves_line
from game.ui.screens.frost.question_screen import FrostQuestionScreen
from game.ui.screens.frost.tray.dice_panel import DIE_KEYS, DicePanel
from game.ui.screens.frost.tray.stakes import stakes
from game.ui.spans import Line, Span, Words, joined, styled, wrap
from game.ui.widgets.buttons import button
from game.ui.widgets.hints import Hints
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.meter import meter

_REACHES: dict[RerollReach, str] = {"one": N_("one die"), "any": N_("any dice"), "all": N_("all dice")}
_NOTE_ROWS = 2
_ODDS_BAR = 10
_ROWS_FOR_HINTS = 34  # In a lower window the tray would cover them.


class TrayScreen(FrostQuestionScreen):
    key_groups = ("tray", "asking")
    confirm_restarts_delay = True

    def __init__(self, city_panes: CityPanes, question: RerollQuestion) -> None:
        super().__init__(city_panes)
        session, self.question = self.session, question
        offered = [command for command in session.run.offers() if isinstance(command, Reroll)]
        self.rerolls = sorted(offered, key=self._rank)
        """There is one for each source, on the dice that are picked for it: at first, the failures."""
        self._reaches = [self._reach_of(reroll) for reroll in self.rerolls]
        self._pointed: int | None = None
        self._passed = question.successes >= question.test.pool.need
        self._far_short = question.test.pool.need - question.successes > 1
        self.menu, self.hints = Menu(self.app), Hints(self.app, "tray", session.tuning.tray_hints)
        self._accepting = isinstance(session.advice.command, Accept)
        """The confirm key accepts while that is advised, and the player has not begun to choose a reroll."""
        if isinstance(advised := session.advice.command, Reroll):
            self.menu.index = self.rerolls.index(advised)
        # The source that was just used stays chosen while it can be paid for, whatever is advised.
        for at, reroll in enumerate(self.rerolls):
            if (reroll.source,) == question.used[-1:] and self._reaches[at]:
                self.menu.index = at

    @property
    def reroll(self) -> Reroll:
        return self.rerolls[self.menu.index]

    def prepare(self) -> None:
        self.hints.update(["reroll", *["many"] * (self._reaches[self.menu.index] == "any")])

    def draw(self, canvas: Canvas) -> None:
        app, session, question = self.app, self.session, self.question
        buttons = self.buttons(button(app, "tray.reroll"), button(app, "tray.accept"))
        roomy = canvas.height >= _ROWS_FOR_HINTS
        area = self.city_panes.draw_for_question(canvas, buttons, self.hints if roomy else None)
        lines = [*stakes(session, question), *[session.advice_line(session.advice.command)] * roomy]
        stake_rows = [row for line in lines for row in wrap(line, DicePanel.width_in(area), 2)]
        panel = DicePanel(
            session,
            session.view,
            question.test,
            question.faces,
            self.reroll.dice,
            pick=self._pick,
            pointed=self._pointed,
        )
        room = panel.draw(
            area,
            len(stake_rows) + len(self.rerolls) + _NOTE_ROWS + 3,
            reserves_line(session, session.view.you),
        )
        notes = wrap(self._note(), room.width)[:_NOTE_ROWS]
        # Under a fight's stage there may be no room for empty rows, or for the header.
        cramped = room.height < len(stake_rows) + len(self.rerolls) + _NOTE_ROWS + 2
        body, foot = room.split_y(-(len(notes) if cramped else _NOTE_ROWS) - 1)
        for row in stake_rows:
            body.write(row)
        body.row += body.rows_left > len(self.rerolls) + 1
        better = [app.tr("better")] * self._far_short
        header = [
            app.tr("Reroll with"),
            "",
            app.tr("costs"),
            *better,
            app.tr("better" if self._passed else "passes"),
        ]
        entries = [self._entry(at, self.menu.index) for at in range(len(self.rerolls))]
        least = 1 if self._far_short else min(2, len(entries))  # Two percentages need their headers.
        with without_hover(body):  # The pointer crosses other lines on its way up to the dice.
            self.menu.draw(body, entries, header if body.rows_left > least else (), "nllrr")
        for row in notes:
            foot.write(row, "dim", align="centre")
        foot.print(0, foot.height - 1, self._answers(), align="centre")

    def handle_answer(self, event: Input) -> None:
        app = self.app
        match event:
            case Press("tray.reroll", repeat=False):
                self.answer(self.reroll)
            case Press("tray.accept", repeat=False):
                self.answer(Accept())
            case Press("tray.dismiss"):
                self.hints.dismiss()
            case Press("confirm", repeat=False) if self._pointed is not None:
                self._pick(self._pointed)
            case Press("confirm", repeat=False):
                self.answer(Accept() if self._accepting else self.reroll)
            case Press(None, repeat=False):
                keys = {"reroll": app.key_label("tray.reroll"), "accept": app.key_label("tray.accept")}
                app.notify(app.tr("{reroll} rerolls, and {accept} accepts the dice.", **keys), "info")
            case Press("left" | "right" as way):
                self._point(1 if way == "right" else -1)
            case Press(str(action), repeat=False) if action in DIE_KEYS[: len(self.question.faces)]:
                self._pick(DIE_KEYS.index(action))
            case Press("up" | "down"):
                self._pointed, self._accepting = None, False
                self.menu.handle(event)

    def answer(self, command: Command) -> None:
        if self.accepts_input:
            self.hints.dismiss()
        super().answer(command)

    def _rank(self, reroll: Reroll) -> tuple[bool, bool]:
        """Ranks free rerolls first and refused ones last. The rest keep their order, with Energy first."""
        plan = self.session.plan(reroll)
        if not isinstance(plan, Preview) or not plan.reroll:
            return True, True
        return False, bool(plan.cost or plan.reroll.ally_energy)

    def _reach_of(self, reroll: Reroll) -> RerollReach | None:
        plan = self.session.plan(reroll)
        return plan.reroll.reach if isinstance(plan, Preview) and plan.reroll else None

    def _point(self, step: int) -> None:
        """Moves the pointer along the dice. Where only one die is rerolled, that picks it."""
        count, reach = len(self.question.faces), self._reaches[self.menu.index]
        if reach == "one":
            self._pick((self.reroll.dice[0] + step) % count)
        elif reach == "any":
            self._pointed = (min(0, step) if self._pointed is None else self._pointed + step) % count

    def _pick(self, place: int) -> None:
        reroll, reach, self._accepting = self.reroll, self._reaches[self.menu.index], False
        if reach == "all":
            self.app.refuse(self.app.tr("This reroll takes all the dice, even the successes."))
        elif reach:
            dice = (place,) if reach == "one" else tuple(sorted({*reroll.dice} ^ {place}))
            self.rerolls[self.menu.index] = Reroll(reroll.source, dice)
            self.app.sound.play("click")

    def _entry(self, at: int, chosen: int) -> Entry:
        """Returns a reroll's row. One click chooses it, and another rerolls."""
        tr, words, reroll, reach = self.app.tr, self.session.words, self.rerolls[at], self._reaches[at]
        plan, name = self.session.plan(reroll), words.source(reroll.source).text
        dice = Span(tr(_REACHES[reach]) if reach else "", "dim")
        if not isinstance(plan, Preview) or not (odds := plan.reroll):
            return Entry(name, None, [dice], self.session.obstacle(reroll))
        costs: list[Words] = [words.goods(plan.cost)] if plan.cost else []
        if odds.ally_energy:
            costs.append(tr("{count} of the ally's Energy", count=odds.ally_energy))
        cost = styled(joined(", ", costs), "warn") or Span(tr("free"), "good")
        better = Span(percent(odds.better), tip=lambda: [tr("The chance of more successes than now.")])
        shown = odds.better if self._passed else odds.passes
        passes = styled(
            [*meter(shown, 1, _ODDS_BAR, "good"), Span(f"{percent(shown):>5}", "bright", True)],
            tip=better.tip
            if self._passed
            else lambda: [tr("The chance that this one reroll passes the test.")],
        )
        give = self.answer_callback(reroll) if at == chosen else None
        return Entry(name, give, [dice, cost, *[better] * self._far_short, passes])

    def _note(self) -> Line:
        """Says what the table does not say of the chosen reroll."""
        say, plan, test = self.app.say, self.session.plan(self.reroll), self.question.test
        if not isinstance(plan, Preview) or not (odds := plan.reroll):
            return styled(self.session.obstacle(self.reroll) or "", "warn")
        notes: list[Words] = []
        if injury := self.session.preview(Accept()).injury:
            name = self.session.words.injury(injury)
            notes.append(
                styled(say("As they lie, these dice leave an injury: {injury}.", injury=name), "bad")
            )
        if odds.exhausts and "inspired" in self.session.view.statuses:
            notes.append(
                styled(say("Last Energy: you stop being Inspired, and a failure Exhausts you."), "bad")
            )
        elif odds.exhausts:
            notes.append(styled(say("This is your last Energy: you will be Exhausted."), "bad"))
        if odds.worse:
            notes.append(styled(say("It leaves you worse off: {risk}.", risk=risk(odds.worse)), "warn"))
        if odds.reach == "one" and odds.times > 1 and not self._passed:
            missing = test.pool.need - self.question.successes
            at_length = chance(chance_of(missing, odds.times, test.pool.on))
            notes.append(
                say(
                    "Rerolling up to {count} {count:time|times} passes: {chance}.",
                    count=odds.times,
                    chance=at_length,
                )
            )
        if odds.reach == "any" and (len(self.question.faces) > len(DIE_KEYS) or self._pointed is not None):
            keys = {name: Span(self.app.key_label(name), "accent") for name in ("left", "right", "confirm")}
            notes.append(say("{left} and {right} point at a die, and {confirm} picks it.", **keys))
        return joined(" ", notes)

    def _answers(self) -> Words:
        app, plan = self.app, self.session.preview(Accept())
        accept: Words = app.tr("accept the dice" if self._passed else "accept the failure")
        if plan.death:
            accept = Span(app.tr("accept, and it is the end"), "bad")
        elif plan.cost:
            accept = styled(
                app.say("accept, and lose {cost}", cost=self.session.words.goods(plan.cost)), "bad"
            )
        reroll_key = "tray.reroll" if self._accepting or self._pointed is not None else "confirm"
        accept_key = "confirm" if self._accepting and self._pointed is None else "tray.accept"
        label = app.tr(app.keymap.labels["tray.reroll"])
        reroll = button(app, reroll_key, label, self.session.obstacle(self.reroll))
        return joined("    ", [_raised(reroll), _raised(button(app, accept_key, accept))])


def _raised(key: Line) -> Line:
    pad = Span("  ", click=key[0].click)
    return [replace(span, bold=True, bg="selected") for span in (pad, *key, pad)]
