"""When an attack reaches a barricade, this screen asks how much of it to fight, and with what."""

from functools import partial

from game.engine.commands import Refusal
from game.sunset.actions.defend import Defend
from game.sunset.preview import DefenceOdds, Fighter, Size
from game.sunset.rules.weapons import WeaponChoice, weapon_choices
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.portraits import PORTRAIT_SIZE
from game.ui.screens.sunset.night.forecast import (
    attackers,
    damage_bar,
    defence_death_chance,
    defences_line,
    forecast,
    hold_chance,
)
from game.ui.screens.sunset.night.night_screen import NightScreen
from game.ui.screens.sunset.odds import enemy_count, fighter_bonus, weapon_name, win_chance
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, shortened
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.panel import heading
from game.ui.widgets.stepper import stepper

FIGURE = (4, 2)  # an enemy's picture, in cells
WEAPON = 12
PICTURES_FROM = 30  # rows


class DefenceScreen(NightScreen):
    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        best = session.run.offers()[0]
        assert isinstance(best, Defend) and self.question.lot is not None
        self.lot, self.best = self.question.lot, best
        self.orders = WeaponChoice(best.shooters, best.throwers)
        # Sizes that would meet the same number of attackers are one choice.
        met = {self._met(size): size for size in (None, *Size)} | {self._met(best.size): best.size}
        self.sizes = list(met.values())
        self.stances = Menu(session.app, numbered=True, index=self.sizes.index(best.size))
        self.arms = Menu(session.app)
        self.arming = False
        """This is true while the keys move in the list of fighters."""

    def draw(self, canvas: Canvas) -> None:
        app, session, tr = self.app, self.session, self.app.tr
        plan, attack = (
            self.session.preview(self._order(self.sizes[self.stances.index])),
            self.attack_on(self.lot),
        )
        (odds,) = plan.defences
        unarmed = None if len(self._ways()) > 1 else tr("There is nothing better to shoot or throw.")
        own = [
            button(app, "confirm", tr("go")),
            button(app, "night.arms", reason=unarmed),
            button(app, "next", tr("who shoots")),
            button(app, "night.suggest"),
        ]
        side = self.draw_night(
            canvas,
            session.view,
            self.lot,
            [*forecast(session, odds, plan.sounds), *session.words.triggers(plan)],
            *own,
        )
        self.viewport.draw_handles()
        heading(side, session.words.place(self.lot), tr("Horde") if attack.horde else "")
        facts = side.region(1, side.row, side.width - 2, side.rows_left)
        self._draw_sides(facts, odds, pictures=side.height >= PICTURES_FROM)
        side.row += facts.row + 1
        heading(side, tr("How many do you fight?"))
        header = ["", tr("win"), tr("death"), tr("holds")]
        self.stances.draw(side, [self._stance(size) for size in self.sizes], header, "nrrr")
        side.row += 1
        heading(side, tr("With what?"))
        self.arms.draw(side, [self._arming(each) for each in self._line()], align="nrr", focused=self.arming)

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("next" | "previous"):
                self.arming = not self.arming
            case Press("night.arms"):
                ways = self._ways()
                place = ways.index(self.orders) if self.orders in ways else -1
                self.orders = ways[(place + 1) % len(ways)]
            case Press("night.suggest"):
                self.orders = WeaponChoice(self.best.shooters, self.best.throwers)
                self.stances.select(self.sizes.index(self.best.size))
            case Press("page_up" | "page_down"):
                self.forecast.handle(event)
            case Press("up" | "down" | "left" | "right") if self.arming:
                self.arms.handle(event)
            case _:
                self.stances.handle(event)

    def _order(self, size: Size | None) -> Defend:
        """Returns the command for a size of fight. `self.orders` only ever holds legal weapons."""
        return Defend(size, self.orders.shooters, self.orders.throwers) if size else Defend()

    def _met(self, size: Size | None) -> int:
        fight = self.session.preview(self._order(size)).fight
        return len(fight.enemies) if fight else 0

    def _line(self) -> tuple[Fighter, ...]:
        fight = self.session.preview(self._order(Size.STORM)).fight
        return fight.line if fight else ()

    def _ways(self) -> list[WeaponChoice]:
        view = self.session.view
        arms = [view.survivors[each.who].arms for each in self._line()]
        return weapon_choices(arms, view.available(self.lot, "ammo"))

    def _stance(self, size: Size | None) -> Entry:
        session, tr, order = self.session, self.app.tr, self._order(size)
        (odds,) = self.session.preview(order).defences
        label: Words = tr("Stay behind")
        if odds.fight:
            met, everyone = enemy_count(session, odds.fight.enemies), enemy_count(session, odds.attackers)
            label = self.app.say("Fight {count} of {all}", count=met, all=everyone)
        star = Span("*" if order == self.best else "", "good", tip=lambda: [tr("The suggested defence.")])
        win = win_chance(session, odds.fight) if odds.fight else ""
        return Entry(
            [label, star],
            self.answer_callback(order),
            [win, defence_death_chance(session, odds), hold_chance(session, odds)],
        )

    def _arming(self, fighter: Fighter) -> Entry:
        arms, switch = self.session.view.survivors[fighter.who].arms, partial(self._rearm, fighter)
        armed = arms.firearm is not None or arms.thrown is not None
        weapon = Span(
            weapon_name(self.session, fighter.weapon), "text" if fighter.role == "melee" else "warn"
        )
        choice = stepper(shortened(weapon, WEAPON), switch, WEAPON, armed, armed)
        bonus = fighter_bonus(self.session, fighter)
        return Entry(
            self.session.words.person(fighter.who), partial(switch, 1), [bonus, choice], adjust=switch
        )

    def _rearm(self, fighter: Fighter, step: int) -> None:
        """Switches a fighter to their next usable weapon, or says why there is none."""
        who, arms = fighter.who, self.session.view.survivors[fighter.who].arms
        shooters = tuple(each for each in self.orders.shooters if each != who)
        throwers = tuple(each for each in self.orders.throwers if each != who)
        ways = {"melee": WeaponChoice(shooters, throwers)}
        ways |= {} if arms.firearm is None else {"firearm": WeaponChoice((*shooters, who), throwers)}
        ways |= {} if arms.thrown is None else {"thrown": WeaponChoice(shooters, (*throwers, who))}
        roles = list(ways)
        for distance in range(1, len(roles)):
            orders = ways[roles[(roles.index(fighter.role) + step * distance) % len(roles)]]
            if not isinstance(
                plan := self.session.plan(Defend(Size.STORM, orders.shooters, orders.throwers)), Refusal
            ):
                self.orders = orders
                return
            self.app.refuse(self.session.words.refusal(plan))

    def _draw_sides(self, canvas: Canvas, odds: DefenceOdds, *, pictures: bool) -> None:
        """Draws the attackers, the barricade, and the defenders behind it."""
        session = self.session
        if pictures:
            street = canvas.take(FIGURE[1] + 1)
            for index, kind in enumerate(odds.attackers[: street.width // FIGURE[0]]):
                street.picture(index * FIGURE[0], 1, session.painter.figure(kind, self.app.tones["panel"]))
        canvas.write(attackers(session, odds.attackers))
        canvas.write(damage_bar(session, odds, canvas.width))
        canvas.write(defences_line(session, self.attack_on(self.lot)))
        if pictures:
            inside = canvas.take(PORTRAIT_SIZE[1] + 1)
            for index, fighter in enumerate(self._line()[: inside.width // PORTRAIT_SIZE[0]]):
                face = inside.region(index * PORTRAIT_SIZE[0], 1, *PORTRAIT_SIZE)
                face.picture(0, 0, session.portrait(fighter.who))
                face.hotspot(click=partial(self.show_sheet, fighter.who))
