"""Handles an order's key, which gives the order or lists its variants in a popup."""

from functools import partial

from game.engine.commands import Command
from game.frost.actions.craft import Craft
from game.frost.actions.train import Train
from game.frost.actions.use_item import UseItem
from game.frost.preview import Preview
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.frost.city.cold_panel import cold_risk
from game.ui.screens.frost.city.orders import KINDS, is_one_press, legal_variants, variants
from game.ui.screens.frost.explained_numbers import pass_chance
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, joined, styled
from game.ui.widgets.menu import Entry


def choose_order(session: FrostSession, kind: str) -> None:
    app, commands = session.app, variants(session, kind)
    if not commands:
        app.refuse(app.tr(KINDS[kind].none))
        return
    first = (legal_variants(session, kind) or commands)[0]
    if is_one_press(session, kind):
        session.give(first)
        return
    entries = [_entry(session, command) for command in commands]
    chooser = Chooser(app, app.tr(KINDS[kind].title), entries.copy, opener=f"frost.{kind}", align="lrln")
    chooser.menu.index = commands.index(first)
    app.push(chooser)


def _entry(session: FrostSession, command: Command) -> Entry:
    words, plan, content = session.words, session.plan(command), session.content
    label, about = words.action_label(command), list[Line]()
    cost = words.goods(plan.cost) if isinstance(plan, Preview) and plan.cost else []
    match command:
        case Craft(name):
            recipe = content.recipes[name]
            label, cost = words.goods({recipe.makes: recipe.count}), words.goods(recipe.parts)
            about = words.card(content.goods[recipe.makes])[2:] or words.card(content.goods[recipe.makes])[1:]
            about.sort(key=lambda line: all(span.tone != "warn" for span in line))  # The end gets cut off.
            if kept := session.view.work.get(name):
                about.insert(0, words.say("{count} {count:success|successes} kept", "good", count=kept))
        case UseItem(item) if use := content.items[item].use:
            label, about = [words.item(item)], [words.effects(use.effects, {"you": session.view.you.id})]
        case Train(skill):
            about = words.card(content.skills[skill])[1:]
    if isinstance(plan, Preview) and plan.exposure:
        about = [cold_risk(session, plan.exposure)]
    figure = pass_chance(session, plan) if isinstance(plan, Preview) else []
    note = styled(joined(" · ", about), "dim", tip=about.copy)
    give = partial(session.give, command, lambda _: session.app.pop())
    return Entry(label, give, [figure, cost, note], session.obstacle(command))
