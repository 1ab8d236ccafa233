"""Using an item, in two steps: which, and then who."""

from game.sunset.actions.use_item import UseItem
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.desk import Desk
from game.ui.screens.sunset.city.panels.details import details, item_effects, piece_of
from game.ui.screens.sunset.city.panels.rows import CAP_WIDTH, paged
from game.ui.screens.sunset.city.weighing import UseWeighing
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.sheet.gear import state_of
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Span, Words, styled
from game.ui.widgets.table import Row, aligned


def item_rows(desk: Desk, weighing: UseWeighing, width: int) -> list[Words]:
    play, use, plan = desk.play, weighing.commands[weighing.index], weighing.plan
    row = _item if weighing.choosing_item else _user
    table = aligned([row(play, each) for each in weighing.commands], width - CAP_WIDTH, "nl")
    lines = list(paged(desk, weighing, width, table.__getitem__))
    if not weighing.choosing_item:
        lines.insert(0, styled(play.words.deed(use), "bright"))
    elif weighing.has_next_step or not isinstance(plan, Preview):
        return [*lines, styled(play.words.deed(use), "bright"), item_effects(play, use, {})]
    else:
        lines.append(styled(play.words.label(use), "bright"))
    return [*lines, *(details(play, use, plan) if isinstance(plan, Preview) else ())]


def _item(play: Play, use: UseItem) -> Row:
    piece = piece_of(play, use)
    stores = play.view.stores_at(play.view.survivors[use.who].lot)
    count = sum((it.kind, it.durability) == (piece.kind, piece.durability) for at in stores for it in at.gear)
    name = play.words.gear(piece)
    return [[name, Span(f" ×{count}" if count > 1 else "", "dim", tip=name.tip)], state_of(play, piece)]


def _user(play: Play, use: UseItem) -> Row:
    return [play.words.person(use.who), Vitals(play, play.view.survivors[use.who]).brief()]
