"""The grid divides a window's pixels into cells, each twice as tall as it is wide."""

from functools import cached_property

from msgspec import Struct

FULL_LAYOUT = (128, 36)
LEAST_LAYOUT = (80, 24)
MOST_LAYOUT = (400, 150)  # every cell needs a private-use code point for its art
LEGIBLE_CELL = 8  # a small window loses cells before its text gets narrower than this
LEAST_CELL = 4


class Grid(Struct, frozen=True, dict=True):
    width: int = 1280
    height: int = 720
    density: float = 1.0
    """This is the pixels for each unit of the pointer's position: 2 on a Retina screen."""
    text_size: int = 0

    @cached_property
    def cell(self) -> int:
        """Returns a cell's width in pixels."""
        legible = round(LEGIBLE_CELL * self.density)
        fitting = max(legible, self._largest_cell(*FULL_LAYOUT))
        wanted = max(legible, fitting + self.text_size * max(1, fitting // 10))
        return max(LEAST_CELL, min(wanted, self._largest_cell(*LEAST_LAYOUT)))

    @property
    def columns(self) -> int:
        return min(max(self.width // self.cell, LEAST_LAYOUT[0]), MOST_LAYOUT[0])

    @property
    def rows(self) -> int:
        return min(max(self.height // (2 * self.cell), LEAST_LAYOUT[1]), MOST_LAYOUT[1])

    @cached_property
    def viewport(self) -> tuple[int, int, int, int]:
        """Returns where the console goes: centred, and shrunk only in a window too small to read anyway."""
        width, height = self.columns * self.cell, self.rows * self.cell * 2
        scale = min(1, self.width / width, self.height / height)
        width, height = max(1, round(width * scale)), max(1, round(height * scale))
        return (self.width - width) // 2, (self.height - height) // 2, width, height

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        left, top, width, height = self.viewport
        column = int((x * self.density - left) * self.columns // width)
        row = int((y * self.density - top) * self.rows // height)
        return (column, row) if 0 <= column < self.columns and 0 <= row < self.rows else None

    def _largest_cell(self, columns: int, rows: int) -> int:
        return min(self.width // columns, self.height // (2 * rows))
