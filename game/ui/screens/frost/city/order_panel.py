"""Every order with its cost and its odds: a line each in the side panel, and its variants in a popup."""

from dataclasses import replace
from functools import partial

from game.content.text import N_
from game.engine.records import Command, Refusal
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.systems.care import Train
from game.frost.systems.crafting import Craft, UseItem
from game.frost.systems.day_cycle import EndTurn
from game.ui.narration.figures import risk
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.frost.city.orders import KINDS, is_one_press, variants
from game.ui.screens.frost.city.thermometer import exposure_lines, verdict
from game.ui.screens.frost.figures import MARKS, odds, reckoning
from game.ui.screens.frost.play import Play
from game.ui.spans import Line, Span, Words, joined, length, plain, recoloured, shortened, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Entry
from game.ui.widgets.meter import pips
from game.ui.widgets.stack import Block
from game.ui.widgets.table import spread

_LEAST_ROWS = 6
_MOST_LISTED = 9
_LACKS: dict[str, str] = {
    Why.LACKS: N_("needs parts"),
    Why.SEARCHED_OUT: N_("nothing is left"),
    Why.RESTED: N_("not tired"),
    Why.UNHURT: N_("not hurt"),
    Why.HUNGRY: N_("no Food"),
    Why.ALREADY_LIT: N_("it is lit"),
    Why.NEEDS_FIRE: N_("needs a fire"),
    Why.TOO_COLD: N_("too cold"),
    Why.DONE_TODAY: N_("once a day"),
    Why.DONE_THIS_TURN: N_("once a turn"),
    Why.NEEDS_WHOLE_TURN: N_("needs a whole turn"),
}


def order_block(play: Play, width: int) -> Block:
    lines = [_row(play, kind, width) for kind in KINDS if variants(play, kind)]
    return Block("orders", _allowance(play), [*lines, _ending(play, width)], least=_LEAST_ROWS)


def _allowance(play: Play) -> Words:
    say, view, turn = play.app.say, play.view, play.rules.turn
    actions = say("Actions {pips}", pips=pips(view.actions, max(view.actions, turn.actions), "bright"))
    moves = say("Move {pips}", pips=pips(view.free_moves, max(view.free_moves, turn.free_moves), "bright"))
    rule = say(
        "Left in this turn: actions {actions}, free moves {moves}. Each further step costs {energy} Energy.",
        actions=view.actions,
        moves=view.free_moves,
        energy=view.move_energy,
    )
    return styled([actions, "  ", moves], tip=lambda: [rule])


def _row(play: Play, kind: str, width: int) -> Line:
    app, commands = play.app, variants(play, kind)
    plan, title = play.plan(commands[0]), app.tr(KINDS[kind].title)
    if not isinstance(plan, Preview):
        plan = _commonest(play, commands)
        reason = play.words.refusal(plan)
        dimmed = button(app, f"frost.{kind}", shortened(title, width - 6), reason)
        line = spread(dimmed, recoloured(_lack(play, kind, plan), "disabled"), width)
        return [replace(span, click=dimmed[0].click, tip=dimmed[0].tip) for span in line]
    if KINDS[kind].lists:
        count = sum(not play.obstacle(command) for command in commands)
        note: Words = Span(app.tr("{count} {count:choice|choices}", count=count), "dim")
    else:
        note = _brief(play, plan)
    if kind == "load" and is_one_press(play, kind):
        title = plain(play.words.deed(commands[0]))
    special = Span(title, "bright", bold=True) if kind in ("investigate", "depart") else title
    key = button(app, f"frost.{kind}", shortened(special, max(width // 2, width - length(note) - 4)))
    tip = partial(_tip, play, kind, plan)
    return [replace(span, click=key[0].click, tip=tip) for span in spread(key, note, width)]


def _commonest(play: Play, commands: list[Command]) -> Refusal:
    """What stops most of them, rather than what happens to stop the first."""
    refusals = [plan for plan in map(play.plan, commands) if isinstance(plan, Refusal)]
    reasons = [refusal.reason for refusal in refusals]
    return max(refusals, key=lambda refusal: reasons.count(refusal.reason))


def _lack(play: Play, kind: str, refusal: Refusal) -> Words:
    """In few words, since the tooltip has them all."""
    if not play.view.actions:
        return ""
    if refusal.reason == Why.LACKS and kind != "craft":
        lacking = {str(refusal.facts["good"]): int(refusal.facts["need"])}
        return play.app.say("needs {goods}", goods=play.words.goods(lacking))
    brief = _LACKS.get(refusal.reason)
    return play.app.tr(brief) if brief else play.words.refusal(refusal)


def _brief(play: Play, plan: Preview) -> Line:
    say = play.app.say
    parts: list[Words] = [styled(play.words.goods(plan.cost), "dim")] if plan.cost else []
    if plan.finds:
        parts.append(styled(say("{count} {count:find|finds}", count=plan.finds), "dim"))
    parts += [[Span(f"+{n}", "good"), Span(*MARKS[it])] for it in MARKS if (n := plan.gain.get(it))]
    if plan.exposure and plan.exposure.short:
        parts.append(verdict(play, plan.exposure))
    elif plan.test:
        parts.append(odds(play, plan))
    return joined(" ", parts)


def _tip(play: Play, kind: str, plan: Preview) -> list[Words]:
    commands = [command for command in variants(play, kind) if not play.obstacle(command)]
    if KINDS[kind].lists:
        return [play.words.deed(command) for command in commands[:_MOST_LISTED]]
    cold = exposure_lines(play, plan.exposure) if plan.exposure else []
    return [styled(play.words.deed(commands[0]), "accent"), *reckoning(play, plan), *cold]


def _ending(play: Play, width: int) -> Line:
    app, command = play.app, play.holding(EndTurn())
    plan, done = play.plan(command), not play.view.actions
    assert isinstance(plan, Preview) and plan.exposure
    note: list[Words] = [verdict(play, plan.exposure)]
    if plan.death:
        note = [styled(app.say("death {risk}", risk=risk(plan.death)), "bad")]
    elif plan.hungry:
        note.insert(0, Span(app.tr("no Food"), "bad"))
    key = button(
        app, "frost.end_turn", Span(plain(play.words.deed(command)), "bright" if done else None, done)
    )
    tip = partial(exposure_lines, play, plan.exposure)
    return [replace(span, click=key[0].click, tip=tip) for span in spread(key, joined(" ", note), width)]


def order(play: Play, kind: str) -> None:
    """Gives it if there is nothing to choose, and otherwise lists its variants."""
    app, commands = play.app, variants(play, kind)
    if not commands:
        app.refuse(app.tr(KINDS[kind].none))
    elif is_one_press(play, kind):
        play.give(commands[0])
    else:
        entries = [_entry(play, command) for command in commands]
        title = app.tr(KINDS[kind].title)
        app.push(Chooser(app, title, lambda: entries, opener=f"frost.{kind}", align="lrln"))


def _entry(play: Play, command: Command) -> Entry:
    words, plan, book = play.words, play.plan(command), play.book
    label, about = words.deed(command), list[Line]()
    cost = words.goods(plan.cost) if isinstance(plan, Preview) and plan.cost else []
    match command:
        case Craft(name):
            recipe = book.recipes[name]
            label, cost = words.goods({recipe.makes: recipe.count}), words.goods(recipe.parts)
            about = words.card(book.goods[recipe.makes])[2:] or words.card(book.goods[recipe.makes])[1:]
            about.sort(key=lambda line: all(span.tone != "warn" for span in line))  # The end gets cut off.
        case UseItem(item) if use := book.items[item].use:
            label, about = [words.item(item)], [words.effects(use.effects, {"you": play.view.you.id})]
        case Train(skill):
            about = words.card(book.skills[skill])[1:]
    if isinstance(plan, Preview) and plan.exposure:
        about = [verdict(play, plan.exposure)]
    figure = odds(play, plan) if isinstance(plan, Preview) else []
    note = styled(joined(" · ", about), "dim", tip=about.copy)
    give = partial(play.give, command, lambda _: play.app.pop())
    return Entry(label, give, [figure, cost, note], play.obstacle(command))
