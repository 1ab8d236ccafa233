"""A screen describes a building under attack with these records, which also say where everyone stands."""

from typing import Literal

from msgspec import Struct

from game.ui.art.fighters import Stance
from game.ui.art.picture import Figure

Place = Literal["outside", "wall", "roadside", "yard"]


class Defender(Struct, frozen=True):
    figure: Figure
    place: Place
    stance: Stance = "ready"
    holds: str | None = None
    """This is a weapon, or anything else with an icon."""
    pack: int = 0
    """Outside or at the wall, they face the pack with this index."""
    picked: bool = False


class DefencePicture(Struct, frozen=True):
    width: int
    height: int
    building: str
    size: str
    strength: float
    """This runs from 0 to 1, and chooses what the wall is made of."""
    broken: float
    """This much of the wall is down, from 0 to 1."""
    defenders: tuple[Defender, ...] = ()
    packs: tuple[tuple[str, ...], ...] = ()
    coming: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()
    approach: float = 1.0
    """The packs have come this much of the way up the street."""

    @property
    def horizon(self) -> int:
        return horizon_of(self.height)

    def depth(self, share: float) -> int:
        """Returns the row of the feet of someone who stands this far from the back of the street."""
        back = self.horizon + 10
        return round(back + (self.height - 3 - back) * share)

    def wall_at(self, y: int) -> int:
        return self.width * 2 // 5 - (y - self.horizon) // 2

    def lane(self, pack: int) -> int:
        return self.depth((pack + 0.75) / max(1, len(self.packs)) if len(self.packs) > 1 else 0.65)

    def defender_spots(self) -> list[tuple[int, int]]:
        """Returns where each defender's feet are."""
        spots = []
        for index, each in enumerate(self.defenders):
            group = [at for at, it in enumerate(self.defenders) if _together(it, each)]
            rank, count = group.index(index), len(group)
            stagger = -5 * (rank % 2)
            if each.place == "outside":
                y = self.lane(each.pack)
                spots.append((self.wall_at(y) + 26 + spread(rank, count, 18, self.width // 7), y + stagger))
            elif each.place == "wall" and each.stance == "strike":
                y = self.lane(each.pack) - 4
                spots.append((self.wall_at(y) - 24 - spread(rank, count, 20, 60), y + stagger))
            elif each.place == "wall":
                y = self.depth(1 - (rank + 0.2) / count)
                spots.append((self.wall_at(y) - 17, y))
            elif each.place == "roadside":
                spots.append((self.width * 4 // 5 - spread(rank, count, 18, 50), self.horizon + 3))
            else:
                spots.append((16 + spread(rank, count, 22, self.width // 4 - 24), self.depth(0.9) + stagger))
        return spots

    def pack_spots(self, pack: int) -> list[tuple[int, int]]:
        """Returns where the feet of a pack's enemies are. With nobody to fight them, they are at the wall."""
        y, count = self.lane(pack), len(self.packs[pack])
        fighters = sum(it.place == "outside" and it.pack == pack for it in self.defenders)
        line = 42 + spread(fighters - 1, fighters, 18, self.width // 7) if fighters else 0
        front = self.wall_at(y) + 19 + line + round((1 - self.approach) * self.width / 3)
        front -= self.width // 4 if self.broken >= 1 else 0
        return [(front + spread(at, count, 11, self.width // 5), y - 5 * (at % 3)) for at in range(count)]


def _together(one: Defender, other: Defender) -> bool:
    return (one.place, one.pack) == (other.place, other.pack) and (
        one.place != "wall" or one.stance == other.stance
    )


def horizon_of(height: int) -> int:
    return height * 2 // 5


def spread(rank: int, count: int, step: int, room: int) -> int:
    """Returns how far along a row one of `count` stands. They close up if there is too little room."""
    return round(rank * min(step, room / max(1, count - 1)))
