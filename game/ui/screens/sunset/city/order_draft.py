"""An order draft is an order that is open in the panel and not yet given, with its variants."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.commands import Command, Refusal
from game.sunset.actions.fight import Fight
from game.sunset.actions.lure import Lure
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.planner.expansion import ranked_targets
from game.sunset.ai.take import Take
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.weapons import WeaponChoice, weapon_choices
from game.sunset.view import Arms, PackView
from game.ui.screens.sunset.city.orders import first_variant, variants
from game.ui.screens.sunset.city.selection import Selection

PAGE_SIZE = 6
"""This many variants are shown at once."""


class OrderDraft:
    def __init__(self, selection: Selection, kind: str, chosen: Command | None = None) -> None:
        """It opens on `chosen`, which comes first if it is none of the usual variants."""
        self.session, self.kind = selection.session, kind
        usual = variants(selection, kind)
        self.commands: Sequence[Command] = [chosen, *usual] if chosen and chosen not in usual else usual
        self.index = self.commands.index(chosen) if chosen else 0

    @property
    def command(self) -> Command:
        return self.commands[self.index]

    @property
    def plan(self) -> Preview | Refusal:
        return self.session.plan(self.command)

    @property
    def has_next_step(self) -> bool:
        """Returns whether there is more to choose before the order is given."""
        return False

    def advance(self) -> None:
        """Goes on to the next step."""

    def retreat(self) -> bool:
        """Goes back a step, and returns whether there was one."""
        return False

    def step(self, across: int, down: int) -> None:
        count = len(self.commands)
        if across and count > PAGE_SIZE:
            self.index = (self.index // PAGE_SIZE + across) % -(-count // PAGE_SIZE) * PAGE_SIZE
        else:
            self.index = (self.index + across + down) % count

    def number(self, number: int) -> None:
        """Chooses a variant by its number, counted from the top of the page."""
        if number <= PAGE_SIZE and (index := self.index // PAGE_SIZE * PAGE_SIZE + number - 1) < len(
            self.commands
        ):
            self.index = index

    def choose(self, remedy: type[Command], patient: int) -> None:
        cases = [(type(it), getattr(it, "patient", None)) for it in self.commands]
        self.index = cases.index((remedy, patient)) if (remedy, patient) in cases else 0


class FightDraft(OrderDraft):
    """A fight's variants are the packs to take on. Who fires is chosen for all of them at once."""

    commands: list[Fight]

    def __init__(self, selection: Selection, fight: Fight) -> None:
        self.session, self.kind = selection.session, "fight"
        view, here = self.session.view, selection.squad.here
        arms = [view.survivors[who].arms for who in fight.who]
        self.ways = weapon_choices(arms, view.available(here.lot, "ammo"))
        """These are the ways to arm that are worth offering, the quietest first."""
        self.armed = [each for each in arms if (each.firearm, each.thrown) != (None, None)]
        self._packs = {pack.id: pack for pack in here.packs}
        singly = [(pack,) for pack in self._packs]
        together = [tuple(self._packs)[:count] for count in range(2, len(self._packs) + 1)]
        # Of the choices that come to the same fight, the last is kept.
        unlike = {self._result(packs): packs for packs in (*singly, *together, fight.packs)}
        self.commands = [replace(fight, packs=unlike[it]) for it in sorted(unlike, key=len)]
        self.index = self.commands.index(fight)

    def _result(self, packs: Sequence[int]) -> tuple[tuple[str, bool], ...]:
        """Returns what a win would remove: each enemy's kind, and whether it is going to attack."""
        met = [self._packs[pack] for pack in packs]
        return tuple(sorted((kind, pack.target is not None) for pack in met for kind in pack.enemies))

    @property
    def command(self) -> Fight:
        return self.commands[self.index]

    def fought_by(self, who: tuple[int, ...]) -> Fight:
        """Returns the chosen fight with these people in it. Those who stay keep their weapons."""
        fight = self.command
        shooters, throwers = (
            tuple(it for it in role if it in who) for role in (fight.shooters, fight.throwers)
        )
        return Fight(who, fight.packs, shooters, throwers)

    def arm(self, way: WeaponChoice) -> None:
        if not way.throwers:
            self.session.holds_fire = not way.shooters
        self.commands = [replace(it, shooters=way.shooters, throwers=way.throwers) for it in self.commands]

    def armed_like(self, way: WeaponChoice) -> bool:
        fight = self.command
        return (set(way.shooters), set(way.throwers)) == (set(fight.shooters), set(fight.throwers))

    def step(self, across: int, down: int) -> None:
        super().step(0, down)
        if across:
            at = next((at for at, way in enumerate(self.ways) if self.armed_like(way)), 0)
            self.arm(self.ways[(at + across) % len(self.ways)])

    def number(self, number: int) -> None:
        """Chooses the packs or, with a higher number, switches that fighter's weapon."""
        if number <= len(self.commands):
            self.index = number - 1
        elif (at := number - len(self.commands) - 1) < len(self.armed):
            self.switch(self.armed[at])

    def role(self, who: int) -> str:
        fight = self.command
        return "firearm" if who in fight.shooters else "thrown" if who in fight.throwers else "melee"

    def switch(self, arms: Arms) -> None:
        roles = [role for role in ("melee", "firearm", "thrown") if getattr(arms, role) is not None]
        chosen = {who: self.role(who) for who in self.command.who}
        chosen[arms.who] = roles[(roles.index(chosen[arms.who]) + 1) % len(roles)]
        shooters, throwers = (
            tuple(who for who in chosen if chosen[who] == it) for it in ("firearm", "thrown")
        )
        self.arm(WeaponChoice(shooters, throwers))


class LureDraft(OrderDraft):
    """A lure's variants are the packs. Each can be split, or led off to one of the lots around it."""

    commands: list[Lure]

    def __init__(self, selection: Selection, chosen: Lure) -> None:
        super().__init__(selection, "lure", chosen)
        lots = self.session.view.lots
        self.packs: dict[int, tuple[int, PackView]] = {
            pack.id: (lot, pack)
            for lot in (selection.squad.lot, *selection.squad.next_door)
            for pack in lots[lot].packs
        }
        """This gives each pack in reach, with its lot."""
        self._ways: dict[int, list[Lure]] = {}
        self.too_large: set[int] = set()
        """The lurer has no chance of leading these packs away."""
        for lure in self.commands:  # The legal ones come first.
            plan = self.session.plan(lure)
            if lure.to is not None and isinstance(plan, Refusal) and plan.reason == RefusalReason.NO_CHANCE:
                self.too_large.add(lure.pack)
            # A split that is refused is still shown, to say why.
            if lure == chosen or lure.to is None or isinstance(plan, Preview):
                self._ways.setdefault(lure.pack, []).append(lure)
        unlike: dict[tuple[int, PackView], Lure] = {}
        for pack, ways in self._ways.items():
            unlike.setdefault(self._likeness(pack), ways[0])
        unlike[self._likeness(chosen.pack)] = chosen
        self.commands = list(unlike.values())
        self.index = self.commands.index(chosen)

    def _likeness(self, pack: int) -> tuple[int, PackView]:
        lot, seen = self.packs[pack]
        return lot, replace(seen, id=0)

    @property
    def command(self) -> Lure:
        return self.commands[self.index]

    @property
    def ways(self) -> list[Lure]:
        """Returns what can be done with the chosen pack."""
        return self._ways[self.command.pack]

    def lead(self, way: Lure) -> None:
        self.commands[self.index] = way

    def step(self, across: int, down: int) -> None:
        super().step(0, down)
        self.lead(self.ways[(self.ways.index(self.command) + across) % len(self.ways)])


class TakeDraft(OrderDraft):
    """A Take's variants are the least odds to accept. The building is chosen for all of them at once."""

    commands: list[Take]

    def __init__(self, selection: Selection, take: Take) -> None:
        self.session, self.kind, self.offered = selection.session, "take", take
        odds = sorted({*self.session.tuning.takes.odds, take.least_odds}, reverse=True)
        self.commands = [replace(take, least_odds=least) for least in odds]
        self.index = odds.index(take.least_odds)

    @property
    def command(self) -> Take:
        return self.commands[self.index]

    @property
    def lot(self) -> int:
        return self.command.lot

    @property
    def with_everyone(self) -> Take | None:
        """Returns this Take with everyone who is free in it, if it is refused as it is and they would do."""
        people, take = self.session.view.survivors.values(), self.command
        who = tuple(each.id for each in people if each.id in take.who or (each.able and not each.task))
        if len(who) == len(take.who) or isinstance(self.plan, Preview):
            return None
        larger = replace(take, who=who)
        return larger if isinstance(self.session.plan(larger), Preview) else None

    @property
    def has_next_step(self) -> bool:
        return self.with_everyone is not None

    def advance(self) -> None:
        if larger := self.with_everyone:
            self.commands = [replace(take, who=larger.who) for take in self.commands]

    def aim(self, lot: int) -> None:
        self.commands = [replace(take, lot=lot) for take in self.commands]

    def step(self, across: int, down: int) -> None:
        super().step(across, 0)
        if down:
            targets = list(dict.fromkeys([self.offered.lot, *ranked_targets(self.session.situation)]))
            at = targets.index(self.lot) if self.lot in targets else 0
            self.aim(targets[(at + down) % len(targets)])


class UseItemDraft(OrderDraft):
    """The variants are first the items and then, if it matters, those who might use the chosen one."""

    commands: list[UseItem]

    def __init__(self, selection: Selection, chosen: UseItem | None) -> None:
        super().__init__(selection, "use", chosen)
        self._users: dict[int, list[UseItem]] = {}
        for use in self.commands:
            self._users.setdefault(use.gear, []).append(use)
        self.commands = self._items = [uses[0] for uses in self._users.values()]
        if chosen:
            self.commands = users if len(users := self._users[chosen.gear]) > 1 else self._items
            self.index = self.commands.index(chosen)

    @property
    def choosing_item(self) -> bool:
        return self.commands is self._items

    @property
    def has_next_step(self) -> bool:
        users = self._users[self.commands[self.index].gear]
        return self.choosing_item and len(users) > 1 and isinstance(self.plan, Preview)

    def advance(self) -> None:
        self.commands, self.index = self._users[self.commands[self.index].gear], 0

    def retreat(self) -> bool:
        if self.choosing_item:
            return False
        self.commands, self.index = self._items, list(self._users).index(self.commands[0].gear)
        return True


def draft_order(selection: Selection, kind: str, chosen: Command | None = None) -> OrderDraft:
    """Opens an order of this kind on `chosen`, or else on its likeliest variant."""
    match chosen or first_variant(selection, kind):
        case Fight() as fight:
            return FightDraft(selection, fight)
        case Take() as take:
            return TakeDraft(selection, take)
        case Lure() as lure:
            return LureDraft(selection, lure)
        case UseItem() as use:
            return UseItemDraft(selection, use if chosen else None)
    return OrderDraft(selection, kind, chosen)
