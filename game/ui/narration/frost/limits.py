"""Words what a skill's level allows."""

from game.content.text import N_
from game.frost.content.stats import LIMITS, Limit, Skill
from game.ui.narration.frost.lexicon import Lexicon
from game.ui.spans import Line, joined

_LIMITS: dict[Limit, str] = {
    "moves": N_("Energy buys at most {count} {count:move|moves} in a turn."),
    "finds": N_("At most {count} {count:find|finds} from a search."),
    "fire": N_("Fires give up to {count} warmth."),
    "recipes": N_("Recipes up to difficulty {count}."),
    "energy": N_("At most {count} Energy from sleep."),
}


def limit_line(words: Lexicon, skill: Skill, level: int) -> Line:
    rules = words.rules.limits
    if skill == "social":
        cold = next((cold for cold, least in enumerate(rules.trust, 1) if level < least), None)
        if cold == 1:
            return words.say("Nobody will open a door, trade with you or join you.")
        return words.say(
            "From cold {cold} on, nobody will trust you." if cold else "People will trust you.", cold=cold
        )
    return joined(" ", [_allowed(words, it, rules.at(it, level)) for it in LIMITS if LIMITS[it] == skill])


def _allowed(words: Lexicon, name: Limit, count: int) -> Line:
    if name == "moves" and not count:
        return words.say("Energy buys you no moves, even in a blizzard.")
    return words.say(_LIMITS[name], count=count)
