"""A screen describes what it wants painted with these records. Lots are numbered row by row."""

from typing import Literal, TypeAlias

from msgspec import Struct

Rgb: TypeAlias = tuple[int, int, int]
Fog: TypeAlias = Literal["unknown", "stale", "scouted", "held"]
Hour: TypeAlias = Literal["morning", "afternoon", "evening", "night"]
Health: TypeAlias = Literal["well", "wounded", "infected", "dead", "frozen"]
DieState: TypeAlias = Literal["plain", "success", "failure", "picked"]

CELL_WIDTH, CELL_HEIGHT = 5, 10  # pixels of art in a console cell
LOT_WIDTH, LOT_HEIGHT = 50, 40

# Where a screen may print over a lot without hiding anyone, as (column, row, length) in cells.
LABEL_CELLS = (0, 3, 4)
WARNING_CELLS = (7, 0, 3)
SQUAD_CELL = (0, 2, 1)


class Box(Struct, frozen=True):
    """A box is a rectangle of the map's pixels."""

    x: int
    y: int
    width: int
    height: int

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)


class Figure(Struct, frozen=True):
    """A figure is a survivor on the map. The seed gives the same skin and hair as their portrait."""

    face_seed: int
    gender: str
    """This is `female` or `male`."""
    shirt: Rgb
    lying: bool = False
    animal: str | None = None
    """They are drawn as this kind of enemy, if they are not human."""


class SquadPicture(Struct, frozen=True):
    figures: tuple[Figure, ...]
    active: bool = False


class LotPicture(Struct, frozen=True):
    kind: str
    size: str = "medium"
    """This chooses the stand-in for a kind with no art."""
    district: str = "suburb"
    fog: Fog = "unknown"
    barricade: float = 0.0
    """This runs from 0 to 1."""
    lost: bool = False
    """It was held, and overrun."""
    trap: bool = False
    gun: bool = False
    floodlight: bool = False
    fire: bool = False
    padlock: bool = False
    life: bool = False
    """This shows a sign that someone is alive inside."""
    medicine: bool = False
    """This shows a sign that Medicine is inside."""
    loot: bool = False
    hiding_place: bool = False
    campfire: bool = False
    smoke: bool = False
    entry: bool = False
    """The dead enter the city here."""
    vehicle: str | None = None
    """This is `stalled`, `car` or `snowcat`."""
    enemies: tuple[str, ...] = ()
    """This has the kind of each known enemy."""
    squads: tuple[SquadPicture, ...] = ()
    pack_starts: tuple[int, ...] = ()
    """At each of these indexes of `enemies` another pack begins, which stands apart."""


class Terrain(Struct, frozen=True):
    """This is what lies in a cell of the map. With no water and no building, it is empty ground."""

    water: bool = False
    across: bool = False
    """A bridge, or on land a road, runs from west to east."""
    down: bool = False
    """One runs from north to south."""


class Roadblock(Struct, frozen=True):
    """A roadblock is a pile-up between two neighbouring lots, or on the bridge between them."""

    one: int
    other: int
    detour: bool = False


class Arrow(Struct, frozen=True):
    """An arrow shows an attack. One from a lot to itself comes from the nearest edge of the city."""

    source: int
    target: int
    horde: bool = False
    colour: Rgb | None = None
    """This replaces the red that it is drawn in."""


class Ring(Struct, frozen=True):
    """A ring shows noise that spreads `reach` lots."""

    lot: int
    reach: float = 1.0


class Tint(Struct, frozen=True):
    """A tint colours one lot."""

    lot: int
    colour: Rgb
    strength: float = 0.3


class Actor(Struct, frozen=True):
    """An actor is a survivor or a kind of enemy, with its feet at a pixel. See `CityPicture.stand`."""

    x: int
    y: int
    who: Figure | str
    mirrored: bool = False


class Flash(Struct, frozen=True):
    """A flash is a burst of light around a pixel."""

    x: int
    y: int
    radius: int = 8
    colour: Rgb = (255, 230, 160)


class Window(Struct, frozen=True):
    """A window is the rectangle of lots that is in view."""

    column: int
    row: int
    width: int
    height: int

    def lots(self, city_width: int) -> list[int]:
        columns = range(self.column, self.column + self.width)
        return [
            row * city_width + column for row in range(self.row, self.row + self.height) for column in columns
        ]

    def place(self, x: int, y: int) -> tuple[int, int]:
        """Returns where a pixel of the whole city is in the window's picture."""
        return x - self.column * LOT_WIDTH, y - self.row * LOT_HEIGHT


class CityPicture(Struct, frozen=True):
    lots: tuple[LotPicture | None, ...]
    """These go row by row, with None where there is no building."""
    width: int = 9
    height: int = 7
    seed: int = 0
    terrain: tuple[Terrain, ...] = ()
    """This goes row by row too. A city that is all lots needs none."""
    blocks: tuple[Roadblock, ...] = ()
    light: Hour = "morning"
    season: str = "summer"
    """This is `summer` or `snow`."""
    blizzard: bool = False
    rime: int = 0
    """Frost has crept in this many pixels from the edges, as over a window."""
    cursor: int | None = None
    path: tuple[int, ...] = ()
    """These are the lots of a walk, with its start."""
    arrows: tuple[Arrow, ...] = ()
    rings: tuple[Ring, ...] = ()
    tints: tuple[Tint, ...] = ()
    ghosts: tuple[int, ...] = ()
    """These lots fly the pennant of the run that is being raced."""
    actors: tuple[Actor, ...] = ()
    flashes: tuple[Flash, ...] = ()

    def __post_init__(self) -> None:
        if len(self.lots) != self.width * self.height:
            raise ValueError(f"a {self.width} x {self.height} city cannot have {len(self.lots)} lots")

    def corner(self, lot: int) -> tuple[int, int]:
        """Returns the top left pixel of a lot."""
        return lot % self.width * LOT_WIDTH, lot // self.width * LOT_HEIGHT

    def way_of(self, arrow: Arrow) -> tuple[int, int]:
        """Returns the way that an arrow points, as a step across and a step down."""
        (from_x, from_y), (x, y) = self.centre(arrow.source), self.centre(arrow.target)
        if arrow.source == arrow.target:
            height, width = self.height * LOT_HEIGHT, self.width * LOT_WIDTH
            return min((x, (1, 0)), (width - x, (-1, 0)), (y, (0, 1)), (height - y, (0, -1)))[1]
        if abs(x - from_x) > abs(y - from_y):
            return 1 if x > from_x else -1, 0
        return 0, 1 if y > from_y else -1

    def box_of(self, arrow: Arrow) -> Box:
        (x, y), (across, down) = self.centre(arrow.target), self.way_of(arrow)
        long, wide = (23, 17) if arrow.horde else (15, 11)  # The sprites, with their outlines.
        width, height = (long, wide) if across else (wide, long)
        return Box(x + 2 - across * 24 - width // 2, y - down * 18 - height // 2, width, height)

    def centre(self, lot: int) -> tuple[int, int]:
        x, y = self.corner(lot)
        return x + 23, y + 18

    def stand(self, lot: int) -> tuple[int, int]:
        """Returns the pixel under the feet of a squad that stands on a lot."""
        x, y = self.corner(lot)
        return x + 16, y + 29
