"""Experience, and what it buys. A promotion waits until the player wants it, so it never interrupts."""

from game.engine.commands import Command, Refusal, Step
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.events import LevelGained, PerkGained, PromotionEarned
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems.crew import one
from game.sunset.view import Promotion


def practise(game: State, survivor: Survivor, skill: Skill, amount: int | None = None) -> None:
    """By default, what one roll teaches."""
    learning = survivor.stat("learning")
    keen = learning > 0 and game.streams["learning"].percent(learning)
    learn(game, survivor, skill, (game.rules.experience.roll if amount is None else amount) + keen)


def learn(game: State, survivor: Survivor, skill: Skill, amount: int) -> None:
    before = _earned(game, survivor, skill)
    survivor.skills.experience[skill] = survivor.skills.experience.get(skill, 0) + max(0, amount)
    if _earned(game, survivor, skill) > before:
        game.emit(PromotionEarned(survivor.id, skill))


def _earned(game: State, survivor: Survivor, skill: Skill) -> int:
    experience = survivor.skills.experience.get(skill, 0)
    return len([each for each in game.rules.experience.thresholds if experience >= each])


def promotions(game: State, survivor: Survivor) -> tuple[Promotion, ...]:
    rules, skills = game.rules.experience, survivor.skills
    due, first = [], min(rules.thresholds, default=0)
    for skill in SKILLS:
        taken = skills.promotions.get(skill, 0)
        if skills.experience.get(skill, 0) >= first and _earned(game, survivor, skill) > taken:
            left = [
                name
                for name, perk in game.content.perks.items()
                if perk.skill == skill and name not in skills.perks
            ]
            offered = game.streams.fixed("perks", survivor.id, skill, taken).shuffled(left)[
                : rules.perks_offered
            ]
            if offered or survivor.levels[skill] < rules.top_level:
                due.append(Promotion(skill, tuple(offered)))
    return tuple(due)


def grant_perk(game: State, survivor: Survivor, perk: str) -> None:
    if perk not in survivor.skills.perks:
        survivor.skills.perks.append(perk)
        survivor.changed()
        game.emit(PerkGained(survivor.id, perk))


class Promote(Command, frozen=True):
    """Takes a perk or, with none named, a level."""

    who: int
    skill: Skill
    perk: str | None = None

    def plan(self, game: State) -> Preview:
        survivor, top = one(game, self.who), game.rules.experience.top_level
        due = next((each for each in promotions(game, survivor) if each.skill == self.skill), None)
        if due is None or (self.perk is not None and self.perk not in due.perks):
            raise Refusal(RefusalReason.NOT_EARNED)
        if self.perk is None and survivor.levels[self.skill] >= top:
            raise Refusal(RefusalReason.TOP_LEVEL, most=top)
        return Preview(steps=(Promoting(self.who, self.skill, self.perk),), who=(self.who,))


class Promoting(Step, frozen=True):
    who: int
    skill: Skill
    perk: str | None

    def run(self, game: State) -> None:
        survivor = game.survivors[self.who]
        skills = survivor.skills
        skills.promotions[self.skill] = skills.promotions.get(self.skill, 0) + 1
        if self.perk:
            grant_perk(game, survivor, self.perk)
        else:
            skills.points[self.skill] = skills.points.get(self.skill, 0) + 1
            survivor.changed()
            game.emit(LevelGained(self.who, self.skill, survivor.levels[self.skill]))
