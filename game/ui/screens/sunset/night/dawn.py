"""The report at dawn: the attacks, what they cost, the morning's accounts, and what is coming."""

from collections.abc import Iterator, Sequence

from game.engine.records import Event
from game.sunset import events
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.report import Report, Section, dismisses
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Span, Words, spans, styled
from game.ui.widgets.buttons import button

_COSTS = (
    events.Departed,
    events.HealthChanged,
    events.InfectionChanged,
    events.WillChanged,
    events.Lost,
    events.GearFailed,
)
_FIGHTING = (events.Ambushed, events.AttackBegan, events.Fought, events.BarricadeHit, events.LaidToRest)
_RESULTS = (events.AttackRepelled, events.BarricadeFell)
_UNREPORTED = (events.DawnCame, events.TurnBegan, events.Moved, events.AttackAnnounced, events.SceneBegan)


class DawnReport(Screen):
    overlay = True
    key_groups = ("report",)

    def __init__(self, play: Play, since_dusk: Sequence[Event]) -> None:
        super().__init__(play.app)
        self.play = play
        dawn = next(
            (at for at, it in enumerate(since_dusk) if isinstance(it, events.DawnCame)), len(since_dusk)
        )
        self.night, self.morning = since_dusk[:dawn], since_dusk[dawn:]
        self.report = Report()

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        costs = self._told([event for event in self.night if isinstance(event, _COSTS)])
        accounts = self._told([event for event in self.morning if not isinstance(event, _UNREPORTED)])
        night = [
            Section(tr("The night"), list(self._attacks()) or [Span(tr("Nothing came."), "dim")]),
            Section(tr("What it cost"), costs),
        ]
        morning = [
            Section(tr("This morning"), [*accounts, self._larder()]),
            Section(tr("Who needs care"), list(self._care())),
            Section(tr("What is coming"), list(self._coming())),
        ]
        grim = any(isinstance(event, events.Departed) for event in self.night)
        picture = self.play.painter.scene("grave" if grim else "dawn")
        buttons = [button(app, action) for action in ("report.go_on", "inspect", "help")]
        self.report.draw(
            canvas, tr("Dawn, day {day}", day=self.play.view.day), picture, (night, morning), buttons
        )

    def handle(self, event: Input) -> None:
        if dismisses(event):
            self.app.pop()
        elif isinstance(event, Press) and event.action == "help":
            self.play.help()
        else:
            self.report.handle(event)

    def _told(self, happened: Sequence[Event]) -> list[Words]:
        return [line for event in happened for line in self.play.words.event(event)]

    def _attacks(self) -> Iterator[Words]:
        tr, words = self.app.tr, self.play.words
        fell = {
            event.lot: isinstance(event, events.BarricadeFell)
            for event in self.night
            if isinstance(event, _RESULTS)
        }
        for event in self.night:
            if isinstance(event, events.AttackBegan) and event.lot in fell:
                verdict, tone = (tr("Fell"), "bad") if fell[event.lot] else (tr("Stood"), "good")
                badge = Span(f" {verdict} ", "background", bold=True, bg=tone)
                yield [badge, " ", styled(words.place(event.lot), "bright")]
            if isinstance(event, _FIGHTING):
                yield from words.event(event)

    def _larder(self) -> Words:
        view, tr = self.play.view, self.app.tr
        rule = tr("The group eats {count} Food a day.", count=view.food_eaten)
        short = view.food_days <= self.play.tuning.advises.food_days
        days = Span(view.food_days, "bad" if short else "good", tip=lambda: [rule])
        return self.app.say("There is Food for {days} more {days:day|days}.", days=days)

    def _care(self) -> Iterator[Words]:
        for survivor in sorted(self.play.view.survivors.values(), key=lambda each: each.health):
            if troubles := Vitals(self.play, survivor).troubles():
                others = Span(f" +{len(troubles) - 1}" if troubles[1:] else "", "dim", tip=troubles.copy)
                yield spans([self.play.words.person(survivor.id), "  ", troubles[0], others])

    def _coming(self) -> Iterator[Words]:
        view, words, say = self.play.view, self.play.words, self.app.say
        for attack in view.attacks:
            place, enemies = words.place(attack.target), words.enemies(attack.enemies)
            line = say("Night {night}, {place}: {enemies}", night=attack.night, place=place, enemies=enemies)
            yield styled(line, "bad")
        if days := view.horde_night - view.day:
            yield say("A horde comes in {days} {days:day|days}.", days=Span(days, "warn"))
        else:
            yield styled(say("A horde comes tonight."), "bad")
        yield say("The army comes in {days} {days:day|days}.", days=Span(view.army_day - view.day, "info"))
        yield say(
            "You hold {count} of {goal} buildings.", count=Span(len(view.held), "accent"), goal=view.goal
        )
