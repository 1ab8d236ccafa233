"""Sets both sides out in the street, with a die over each, and paints them as they are at one moment."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

import numpy as np
from msgspec import Struct

from game.sunset.components import Cause
from game.sunset.preview import Fighter
from game.sunset.rolls import SIDES
from game.sunset.view import View
from game.ui.art import CELL_HEIGHT, CELL_WIDTH, Figure
from game.ui.art.arena import Standing, tinted
from game.ui.art.fighters import Stance
from game.ui.canvas import Canvas
from game.ui.narration.number_format import roll
from game.ui.screens.common.city_map import HOURS
from game.ui.screens.sunset.fight.moment import BLOW, FIRST_DIE, HARM_SIDES, Moment, ShownDie
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words

HARM_TONES = {"unhurt": "good", "wounded": "warn", "infected": "infection", "dead": "bad"}
_LEAST_SIZE = (300, 70)  # The picture is enlarged as far as leaves this many of its own pixels.
_GAP, _MARGIN = 32, 14  # These are from the middle to each front line, and at each edge.
_WIDEST_STEP, _CROWDED_STEP, _MOST_RANKS, _RANK_DEPTH = 27, 17, 4, 5
_FIGURE_HEIGHT, _DIE_HEIGHT = 37, 13
_SMALL_FIGHT = 20  # With more dice than this, the sums are smaller to leave them room.
_FLASH = 0.14  # Those who are struck flash for this fraction of the clash.


class Place(Struct, frozen=True):
    depth: int
    """This is how far behind the front line they stand."""
    rank: int
    """Rank 0 is nearest to the viewer."""


def formation(count: int, room: int) -> list[Place]:
    """Returns places for so many, rank by rank and from the front line back, that all fit in `room`."""
    ranks = max(1, min(_MOST_RANKS, -(-count * _CROWDED_STEP // (room + _CROWDED_STEP))))
    columns = -(-count // ranks)
    step = min(_WIDEST_STEP, room / max(1, columns - 1 / ranks))
    places = (divmod(index, columns) for index in range(count))
    return [Place(round((column + rank % 2 / 2) * step), rank) for rank, column in places]


def draw_arena(canvas: Canvas, session: SunsetSession, view: View, moment: Moment) -> None:
    arena, painter = _Arena(canvas, session, moment), session.painter.arena
    building, hour = session.drawn_as(view.lots[moment.fight.lot]), HOURS[view.phase]
    backdrop = painter.backdrop(
        building, hour, arena.width, arena.height, moment.fight.cause is Cause.DEFENCE
    )
    arena.add_survivors()
    arena.add_enemies()
    pixels = painter.paint(
        backdrop, hour, arena.figures, arena.scale, [*arena.marks, *arena.badges, *arena.sums()]
    )
    if BLOW <= moment.clash < BLOW + _FLASH:
        pixels = np.roll(pixels, 3 if int(moment.clash * 60) % 2 else -3, axis=1)
    canvas.picture(0, 0, pixels)
    ours, theirs = moment.sums
    if moment.roll == 1 and ours + moment.added == theirs:
        tie = Span(f" {session.app.tr('A tie is yours')} ", "good", True)
        canvas.print(0, arena.foot_of_sums // CELL_HEIGHT + 1, tie, align="centre")


class _Arena:
    """Figures are placed in the picture's own pixels, and marks in those of the enlarged picture."""

    def __init__(self, canvas: Canvas, session: SunsetSession, moment: Moment) -> None:
        self.canvas, self.session, self.moment = canvas, session, moment
        self.painter, self.tones = session.painter.arena, session.app.tones
        across, down = canvas.width * CELL_WIDTH, canvas.height * CELL_HEIGHT
        self.scale = max(1, min(across // _LEAST_SIZE[0], down // _LEAST_SIZE[1]))
        self.width, self.height = -(-across // self.scale), -(-down // self.scale)
        self.room = self.width // 2 - _GAP - _MARGIN
        self.numerals = 2 * self.scale + (len(moment.fight.enemies) + len(moment.fight.line) <= _SMALL_FIGHT)
        self.foot_of_sums = 5 * self.numerals + 8
        self.figures: list[Standing] = []
        self.marks: list[Standing] = []
        self.badges: list[Standing] = []

    def add_survivors(self) -> None:
        moment, line = self.moment, self.moment.line
        places = sorted(formation(len(line), self.room), key=lambda place: -place.depth)
        ranks = 1 + max(place.rank for place in places)
        for (fighter, die), place in zip(line, places, strict=True):
            push, lunge = moment.push_of(fighter.who), self._lunge(ours=True)
            shoots = push.kind == "fire" if push else fighter.role == "firearm"
            x = self.width // 2 - _GAP - place.depth + (lunge if fighter.role == "melee" else min(0, lunge))
            y, weapon = self._feet(place), push.weapon if push and push.weapon else fighter.weapon
            person = self.session.view.people[fighter.who]
            figure = Figure(self.session.face(fighter.who), person.gender, self.session.shirt(fighter.who))
            layer = self.session.painter.fighters.survivor(figure, weapon, self._stance(fighter))
            if not moment.fight.won and self._flashing:
                layer = tinted(layer, self.tones["bad"], 0.7)
            self.figures.append(Standing(layer, x, y))
            if shoots and moment.fight.won and BLOW / 2 < moment.clash < BLOW + _FLASH:
                self.figures.append(Standing(self.painter.muzzle_flash, x + 30, y - 18))
            self._add_survivors_die(fighter, die, x, place, ranks)

    def add_enemies(self) -> None:
        """The kinds are mixed evenly, with one of each nearest to the viewer, so that none is hidden."""
        moment, fight, dice = self.moment, self.moment.fight, self.moment.enemy_dice
        counts, places = Counter(fight.enemies), formation(len(fight.enemies), self.room)
        shares = [
            fight.enemies[:index].count(kind) / counts[kind] for index, kind in enumerate(fight.enemies)
        ]
        order = sorted(range(len(places)), key=shares.__getitem__)
        approach = round(24 * max(0, 1 - moment.roll / FIRST_DIE) ** 2)
        for index, place in zip(order, places, strict=True):
            x = self.width // 2 + _GAP + place.depth + approach - self._lunge(ours=False)
            down = fight.won and moment.clash > BLOW + _FLASH + 0.25 * place.depth / self.room
            layer = self.session.painter.fighters.enemy(fight.enemies[index], index, down=down)
            if fight.won and self._flashing:
                layer = tinted(layer, self.tones["bright"], 0.8)
            sway = (int(moment.roll * 9) + index) % 2 * (moment.roll < 1)
            self.figures.append(Standing(layer, x, self._feet(place) - sway))
            if not (down or moment.harms):
                tone = "bad" if dice[index].settled else "dim"
                mark = self._add_die(SIDES, dice[index], tone, x, place, places[-1].rank + 1)
                self._explain(mark, index)

    def sums(self) -> Iterator[Standing]:
        """Yields both sums, with what the pushes add, on either side of the sign that compares them."""
        moment, middle, size = self.moment, self.width * self.scale // 2, self.numerals
        (ours, theirs), foot = moment.sums, self.foot_of_sums
        lead = ours + moment.added - theirs
        sign = self.painter.number(">" if lead > 0 else "<" if lead else "=", self.tones["text"], size - 1)
        yield Standing(sign, middle, foot - 2)
        added = [(f"+{moment.added}", "accent")] if moment.added else []
        for side, parts in ((-1, [*added, (str(ours), "info")]), (1, [(str(theirs), "bad")])):
            away = 3 * size
            for text, tone in parts:
                layer = self.painter.number(text, self.tones[tone], size)
                yield Standing(layer, middle + side * (away + layer.shape[1] // 2), foot)
                away += layer.shape[1] - 1

    @property
    def _flashing(self) -> bool:
        return BLOW <= self.moment.clash < BLOW + _FLASH

    def _feet(self, place: Place) -> int:
        return self.height - 4 - place.rank * _RANK_DEPTH

    def _lunge(self, *, ours: bool) -> int:
        """Returns how far a side has moved towards the other. The losers are thrown back."""
        clash = self.moment.clash
        if ours != self.moment.fight.won:
            return -5 * self.moment.struck
        return round(
            (2 * _GAP - 22) * ((clash / BLOW) ** 2 if clash < BLOW else max(0.4, 1 - 2 * (clash - BLOW)))
        )

    def _stance(self, fighter: Fighter) -> Stance:
        moment = self.moment
        if (harm := moment.harms.get(fighter.who)) and harm.die.settled:
            return "down" if harm.fatal else "ready" if harm.roll.harm == "unhurt" else "kneel"
        if moment.harms:
            return "ready"
        striking = moment.fight.won and BLOW / 2 < moment.clash < 0.7
        return "strike" if striking or fighter.role == "firearm" or moment.push_of(fighter.who) else "ready"

    def _add_survivors_die(self, fighter: Fighter, die: ShownDie, x: int, place: Place, ranks: int) -> None:
        moment, push = self.moment, self.moment.push_of(fighter.who)
        if harm := moment.harms.get(fighter.who):
            tone = HARM_TONES[harm.roll.harm] if harm.die.settled else "dim"
            self._add_die(HARM_SIDES, harm.die, tone, x, place, ranks)
        elif not moment.harms:
            tone = "accent" if push else "text" if die.settled else "dim"
            mark = self._add_die(SIDES, die, tone, x, place, ranks)
            if push:
                added = self.painter.number(f"+{push.adds}", self.tones["accent"], self.scale)
                below = place.rank < ranks - 1  # Another rank's dice are above it.
                self.badges.append(
                    Standing(added, mark.x, mark.y + (len(added) * 2 // 3 if below else -len(mark.layer)))
                )

    def _add_die(self, sides: int, die: ShownDie, tone: str, x: int, place: Place, ranks: int) -> Standing:
        """Each rank's dice have a row of their own above all the heads, so that none hides a face."""
        heads = (self._feet(Place(0, ranks - 1)) - _FIGURE_HEIGHT) * self.scale
        size = max(1, min(self.scale, heads // (_DIE_HEIGHT * ranks), self.scale if ranks < 3 else 1))
        hop = 0 if die.settled else die.face % 3 * self.scale
        layer = self.painter.die(sides, die.face, self.tones[tone], size)
        self.marks.append(Standing(layer, x * self.scale, heads - place.rank * _DIE_HEIGHT * size - hop))
        return self.marks[-1]

    def _explain(self, die: Standing, enemy: int) -> None:
        """Gives the first die of each kind of enemy a tooltip, with the rolls of all of that kind."""
        kinds = self.moment.fight.enemies
        if self.moment.roll == 1 and kinds.index(kinds[enemy]) == enemy:
            cells = self.canvas.region(die.x // CELL_WIDTH - 1, die.y // CELL_HEIGHT - 1, 3, 2)
            cells.hotspot(tip=partial(self._rolls_of, kinds[enemy]))

    def _rolls_of(self, kind: str) -> list[Words]:
        fight = self.moment.fight
        everyone = zip(fight.enemies, fight.enemy_faces, fight.enemy_bonuses, strict=True)
        rolls = [roll(face, bonus) for each, face, bonus in everyone if each == kind]
        return [self.session.words.enemies([kind] * len(rolls)), ", ".join(rolls)]
