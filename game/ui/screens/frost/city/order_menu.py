"""Handles an order's key, which gives the order or lists its variants in a popup."""

from functools import partial

from game.engine.commands import Command, Refusal
from game.frost.actions.craft import Craft
from game.frost.actions.mend import Mend
from game.frost.actions.train import Train
from game.frost.actions.use_item import UseItem
from game.frost.preview import Preview
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.frost.city.cold_panel import cold_risk
from game.ui.screens.frost.city.order_panel import brief_refusal
from game.ui.screens.frost.city.orders import KINDS, is_one_press, legal_variants, variants
from game.ui.screens.frost.explained_numbers import pass_chance, uses_line
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Words, joined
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
    entries, notes = [_entry(session, it) for it in commands], [_note(session, it) for it in commands]
    title = app.tr(KINDS[kind].title)
    chooser = Chooser(app, title, entries.copy, opener=f"frost.{kind}", align="lrnl", notes=notes)
    advised = session.with_chosen_hands(session.advice.command)
    chooser.menu.index = commands.index(advised if advised in commands else first)
    app.push(chooser)


def _entry(session: FrostSession, command: Command) -> Entry:
    words, plan = session.words, session.plan(command)
    label: Words = words.action_label(command)
    cost = words.goods(plan.cost) if isinstance(plan, Preview) and plan.cost else []
    figure: Words = pass_chance(session, plan) if isinstance(plan, Preview) else []
    match command:
        case Craft(name):
            recipe = session.content.recipes[name]
            label = [session.icon(recipe.makes), words.goods({recipe.makes: recipe.count})]
            cost = words.goods(recipe.parts)
            if isinstance(plan, Refusal):
                figure = brief_refusal(session, "craft", plan)
        case UseItem(item):
            label = [session.icon(item), words.item(item)]
            if isinstance(plan, Preview) and plan.cost == {item: 1}:
                cost = words.say("used up", "warn")
    give = partial(session.give, command, lambda _: session.app.pop())
    return Entry(label, give, [figure, cost], session.obstacle(command))


def _note(session: FrostSession, command: Command) -> Line:
    """Says what a command would bring."""
    words, plan, content, about = session.words, session.plan(command), session.content, list[Line]()
    match command:
        case _ if isinstance(plan, Preview) and plan.exposure:
            return cold_risk(session, plan.exposure)
        case Craft(name):
            card = words.card(content.goods[content.recipes[name].makes])
            about = card[2:] or card[1:]
            if kept := session.view.work.get(name):
                about.insert(0, words.say("{count} {count:success|successes} kept", "good", count=kept))
        case UseItem(item) if use := content.items[item].use:
            return words.effects(use.effects, {"you": session.view.you.id})
        case Mend(item):
            return uses_line(session, item)
        case Train(skill):
            about = words.card(content.skills[skill])[1:]
    return joined(" · ", about)
