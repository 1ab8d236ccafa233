"""The gear within a survivor's reach, and what can be done with a piece of it."""

from collections.abc import Iterator
from functools import partial

from game.engine.records import Command, Refusal
from game.sunset.content.stats import RESOURCES, Resource
from game.sunset.content.vocabulary import USER
from game.sunset.preview import Preview
from game.sunset.refusals import Why
from game.sunset.systems.equipment import Give, Repair, UseItem
from game.sunset.view import GearView, SurvivorView
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.figures import signed
from game.ui.narration.sunset.gear import gear_lines
from game.ui.screen import Screen
from game.ui.screens.common.cards import Card, Cards, height_of
from game.ui.screens.sunset.odds import noise_line
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.sheet.aim import AimScreen
from game.ui.spans import Line, Span, Words, joined, spans, styled, wrap
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Entry
from game.ui.widgets.panel import popup

WIDTH = 70


def state_of(play: Play, gear: GearView) -> Span:
    tr, whole = play.app.tr, play.book.gear[gear.kind].durability
    if gear.jammed or not gear.durability:
        state = tr("jammed") if gear.jammed else tr("broken")
        return Span(state, "bad", tip=lambda: [tr("It is of no use until it is repaired.")])
    if whole == 1:
        return Span("")
    rule = tr("Good for {count} more {count:use|uses}.", count=gear.durability)
    return Span(f"{gear.durability}/{whole}", "warn" if gear.durability == 1 else "dim", tip=lambda: [rule])


def power_of(play: Play, gear: GearView) -> Line:
    if weapon := play.book.weapons.get(gear.kind):
        return styled(signed(weapon.power), tip=lambda: [play.app.tr("Power: added to the combat roll.")])
    return []


def gear_entries(play: Play, survivor: SurvivorView) -> list[Entry]:
    """Their own first, then the stock's and what lies here, then the others'. Like pieces share a row."""
    tr, view = play.app.tr, play.view
    here = view.lots[survivor.lot]
    places = [(Span(tr("carried"), "good"), survivor.pack)]
    places += [(Span(tr("in stock"), "dim"), view.stock)] if here.supplied else []
    places += [(Span(tr("lies here"), "dim"), here.pile)] if here.pile else []
    places += [
        (play.words.person(it.id), it.pack) for it in view.squads()[survivor.lot] if it is not survivor
    ]
    entries = []
    for where, store in places:
        alike: dict[object, list[GearView]] = {}
        for gear in store.gear:
            alike.setdefault((gear.kind, gear.durability, gear.jammed), []).append(gear)
        for gear, *more in alike.values():
            label = [play.words.gear(gear.kind), Span(f" ×{len(more) + 1}" if more else "", "dim")]
            open_it = partial(play.app.push, GearScreen(play, survivor.id, gear))
            entries.append(Entry(label, open_it, [power_of(play, gear), state_of(play, gear), where]))
    return entries


def load_line(play: Play, survivor: SurvivorView) -> Line:
    """Each resource in the pack, against the most of it that they can carry."""
    rules, tr = play.rules.carrying, play.app.tr

    def load(resource: Resource) -> Line:
        count = survivor.pack.resources.get(resource, 0)
        raised = rules.cap + survivor.stats.get(f"cap_{resource}", 0)
        cap = survivor.capacity if resource in rules.uncapped else raised
        rule = tr(
            "Carries {count}, of {most} at most. Packs are filled on leaving home.", count=count, most=cap
        )
        name = Span(tr(play.book.resources[resource].name), "dim")
        return styled([name, Span(f"\u00a0{count}/{cap}", "text" if count else "dim")], tip=lambda: [rule])

    return joined("  ", [load(resource) for resource in RESOURCES])


def price(play: Play, preview: Preview) -> Line:
    points = play.app.tr("{count} AP", count=preview.ap) if preview.ap else play.app.tr("free")
    parts: list[Words] = [points] if preview.ap or not preview.cost else []
    return joined(", ", [*parts, play.words.resources(preview.cost)] if preview.cost else parts)


class GearScreen(Screen):
    overlay = True

    def __init__(self, play: Play, who: int, gear: GearView) -> None:
        super().__init__(play.app)
        self.play, self.who, self.gear = play, who, gear
        self.cards = Cards(play.app)

    def draw(self, canvas: Canvas) -> None:
        name = self.play.words.gear(self.gear)
        _, *numbers = gear_lines(self.app.tr, self.play.book, self.gear.kind, self.gear)
        about = [line for words in numbers for line in wrap(words, WIDTH)]
        cards = list(self._cards())
        height = len(about) + height_of(cards, WIDTH) + 3
        body, foot = popup(canvas, name.text, WIDTH, height).split_y(-2)
        foot.print(0, 1, button(self.app, "back"), align="centre")
        for line in [*about, []]:
            body.write(line)
        self.cards.draw(body, cards)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back"):
                self.app.pop()
            case Press("help"):
                self.play.help()
            case _:
                self.cards.handle(event)

    def _cards(self) -> Iterator[Card]:
        play, say, tr, gear = self.play, self.app.say, self.app.tr, self.gear
        survivor = play.view.survivors[self.who]
        yield from self._uses(survivor)
        if gear in survivor.pack.gear:
            home = play.view.lots[survivor.lot].supplied
            stow = tr("Put it in the stock") if home else tr("Leave it here")
            yield self._card(stow, Give(self.who, gear.id, stow=True))
        else:
            yield self._card(
                say("Give it to {who}", who=play.words.person(self.who)), Give(self.who, gear.id)
            )
        yield from self._repairs(survivor)
        for other in play.view.squads()[survivor.lot]:
            if other is not survivor and gear not in other.pack.gear:
                yield self._card(
                    say("Give it to {who}", who=play.words.person(other.id)), Give(other.id, gear.id)
                )

    def _repairs(self, survivor: SurvivorView) -> Iterator[Card]:
        """By whoever in the squad is best at it."""
        play, say = self.play, self.app.say
        squad = play.squad(tuple(each.id for each in play.view.squads()[survivor.lot]))
        mend = Repair(squad.best("fighter", "mends_weapons"), self.gear.id)
        restore = Repair(squad.best("technician", "restores_weapons"), self.gear.id, fully=True)
        for repair in (mend, restore):
            plan, who = play.plan(repair), play.words.person(repair.who)
            if isinstance(plan, Refusal) and plan.reason is Why.NOT_DAMAGED:
                continue
            label = say("{who} restores it", who=who) if repair.fully else say("{who} mends it", who=who)
            uses = plan.gain[0] if isinstance(plan, Preview) and plan.gain else 0
            gain = self.app.tr("Good for {count} more {count:use|uses}.", count=uses) if uses else ""
            yield self._card(label, repair, Span(gain, "good"))

    def _uses(self, survivor: SurvivorView) -> Iterator[Card]:
        play, item = self.play, self.play.book.items.get(self.gear.kind)
        if not item or not (use := item.use):
            return
        verb, effects = self.app.tr(use.verb), play.words.effects(use.effects, {USER: self.who})
        order = UseItem(self.who, self.gear.id)
        if not use.reach or isinstance(play.plan(order), Refusal):
            yield self._card(verb, order, effects)
        else:
            yield self._card(verb, order, effects, then=AimScreen(play, order, verb, effects))

    def _card(self, title: Words, command: Command, effect: Words = "", then: Screen | None = None) -> Card:
        """`then` is a screen that has more to ask before the order is given."""
        play, plan = self.play, self.play.plan(command)
        choose = partial(self.app.replace, then) if then else partial(self._give, command)
        if isinstance(plan, Refusal):
            return Card(title, choose, lines=[effect], reason=play.words.refusal(plan))
        noise = noise_line(play, plan.sounds) if plan.sounds else ""
        return Card(title, choose, styled(price(play, plan), "dim"), [spans(effect), noise])

    def _give(self, command: Command) -> None:
        self.play.give(command, lambda _: self.app.pop())
