"""Words what is the same about triggers in any campaign."""

from game.content.text import N_
from game.effects.triggers import TriggerPreview
from game.effects.vocabulary import Period
from game.ui.narration.lexicon import BaseLexicon
from game.ui.spans import Line, Span, plain

_PERIODS = {
    "turn": N_("{line} (once a turn)"),
    "day": N_("{line} (once a day)"),
    "run": N_("{line} (only once)"),
}


def with_limit(words: BaseLexicon, line: Line, once_per: Period | None) -> Line:
    return words.say(_PERIODS[once_per], line=line) if once_per else line


def with_owner(words: BaseLexicon, line: Line, trigger: TriggerPreview, owner: Span) -> Line:
    """Adds to a previewed trigger how often it fires, whose it is, and whether it is certain."""
    if trigger.times > 1:
        line = words.say("{line}, {count} {count:time|times}", line=line, count=trigger.times)
    if trigger.certain and f"({owner.text})" in plain(line):
        return line
    return words.say(
        "{line} ({owner})" if trigger.certain else "{line} ({owner}, if it still applies)",
        line=line,
        owner=owner,
    )
