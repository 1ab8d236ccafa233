"""Words what is lost when the clock of a crisis or a wish runs out."""

from game.city.streets import Street
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.spans import Line, Words, joined


def errand_stakes(words: GameLexicon, key: str, street: Street | None = None) -> Line:
    losses: list[Words] = [words.effects(words.content.errands[key].lapse, {})]
    if street:
        one, other = map(words.place, street)
        losses = [[*losses, " ", words.say("({one} – {other})", one=one, other=other)]]
    losses.append(words.lasting_loss(key))
    if key.startswith("allies."):
        regard = words.say("regard {by}", by=-words.rules.allies.wish)
        losses.append(words.say("{who} {effect}", who=words.ally(key.removeprefix("allies.")), effect=regard))
    return words.say("If ignored: {loss}", "bad", loss=joined(". ", [it for it in losses if it]))
