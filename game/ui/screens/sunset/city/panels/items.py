"""An item is used in two steps: the player chooses which, and then who uses it."""

from game.sunset.actions.use_item import UseItem
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.order_controller import OrderController
from game.ui.screens.sunset.city.order_draft import UseItemDraft
from game.ui.screens.sunset.city.panels.preview import item_effects
from game.ui.screens.sunset.city.panels.rows import KEY_WIDTH, variant_page
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet.gear import gear_state
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Span, Words, styled
from game.ui.widgets.table import Row, aligned


def item_rows(controller: OrderController, draft: UseItemDraft, width: int) -> list[Words]:
    session, use, plan = controller.session, draft.commands[draft.index], draft.plan
    row = _item if draft.choosing_item else _user
    table = aligned([row(session, each) for each in draft.commands], width - KEY_WIDTH, "nl")
    lines = list(variant_page(controller, draft, width, table.__getitem__))
    if not draft.choosing_item:
        lines.insert(0, styled(session.words.action_label(use), "bright"))
    elif draft.has_next_step or not isinstance(plan, Preview):
        return [*lines, styled(session.words.action_label(use), "bright"), item_effects(session, use, {})]
    else:
        lines.append(styled(session.words.label(use), "bright"))
    return lines


def _item(session: SunsetSession, use: UseItem) -> Row:
    at_hand = session.view.gear_at_hand(use.who)
    piece = at_hand[use.gear]
    count = sum((it.kind, it.durability) == (piece.kind, piece.durability) for it in at_hand.values())
    name = session.words.gear(piece)
    return [[name, Span(f" ×{count}" if count > 1 else "", "dim", tip=name.tip)], gear_state(session, piece)]


def _user(session: SunsetSession, use: UseItem) -> Row:
    return [session.words.person(use.who), Vitals(session, session.view.survivors[use.who]).brief()]
