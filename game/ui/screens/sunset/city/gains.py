"""This tells what an item or a special action would really gain, and warns if that is nothing."""

from collections.abc import Sequence

from game.effects.vocabulary import Effect
from game.engine.commands import Command
from game.sunset.actions.act import Act
from game.sunset.actions.use_item import UseItem
from game.sunset.rules.real_gains import RealGains
from game.ui.narration.sunset.effect_words import is_harmful
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, styled


def listed_effects(session: SunsetSession, command: UseItem | Act) -> Sequence[Effect]:
    if isinstance(command, Act):
        return session.content.owners[command.owner].actions[command.action].effects
    use = session.content.items[session.view.gear_at_hand(command.who)[command.gear].kind].use
    return use.effects if use else ()


def real_effects(session: SunsetSession, command: UseItem | Act) -> list[Effect]:
    return session.run.ask(RealGains(listed_effects(session, command), command.who, command.target))


def wasted_lines(session: SunsetSession, command: Command) -> list[Line]:
    """Returns a warning if every gain that the command lists would come to nothing."""
    if not isinstance(command, UseItem | Act):
        return []
    pairs = zip(listed_effects(session, command), real_effects(session, command), strict=True)
    gains = [real.by for listed, real in pairs if not is_harmful(listed)]
    return [styled(session.app.say("It would do no good now."), "warn")] if gains and not any(gains) else []
