"""Words a test's first throw, each reroll, and how a rerolled test comes out."""

from game.content.text import N_
from game.frost import events as e
from game.frost.actions.reroll import DiceRerolled
from game.frost.content.stats import RESERVES
from game.frost.rolls import SkillTest, Source
from game.ui.narration.event_words import Lines
from game.ui.narration.frost import dice
from game.ui.narration.frost.events.describe import describes
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.lists import commas
from game.ui.narration.narrator import Topic
from game.ui.spans import Line, Span, styled


def _throw(words: GameLexicon, english: str, test: SkillTest, faces: tuple[int, ...]) -> Line:
    need = test.pool.need
    short = need - test.pool.successes(faces)
    line = words.say(
        english,
        purpose=words.purpose(test.purpose),
        skill=words.skill(test.skill).text,
        faces=dice.faces(faces, test.pool.on),
        need=need,
        verdict=words.say("{count} short", "warn", count=short) if short > 0 else words.say("passed", "good"),
    )
    return [Span("  "), *styled(line, "dim", tip=lambda: dice.pool_tooltip(words, test))]


@describes(Topic.PEOPLE, sound="dice")
def _rolled(event: e.DiceRolled, words: GameLexicon) -> Lines:
    yield _throw(words, N_("{purpose} ({skill}, need {need}): {faces}, {verdict}."), event.test, event.faces)


@describes(Topic.PEOPLE, sound="dice")
def _rerolled(event: DiceRerolled, words: GameLexicon) -> Lines:
    paid = _reserves_paid(words, event.source)
    means = [words.source(event.source)] * (event.source.kind != "energy") + [words.goods(paid)] * bool(paid)
    faces = dice.rerolled(event.faces, event.dice)
    yield [
        Span("  "),
        *words.say("You reroll ({means}), and get {faces}.", "dim", means=commas(means), faces=faces),
    ]


def _reserves_paid(words: GameLexicon, source: Source) -> dict[str, int]:
    """Returns the reserves that a reroll costs. They have no line of their own, to keep a test short."""
    if source.kind == "energy":
        return {"energy": words.rules.dice.energy}
    boon = words.content.owners.get(source.owner)
    reroll = boon.reroll if boon else None
    return {what: count for what, count in reroll.cost.items() if what in RESERVES} if reroll else {}


@describes(Topic.PEOPLE)
def _settled(event: e.DiceSettled, words: GameLexicon) -> Lines:
    """Words only a rerolled test, because otherwise the first throw has said it all."""
    if event.rerolls:
        yield _throw(words, N_("The dice stand at {faces}, {verdict}."), event.test, event.faces)
