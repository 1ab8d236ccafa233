"""Gives experience, and works out promotions. One waits until the player wants it, so it never interrupts."""

from game.sunset.content.stats import SKILLS, Skill
from game.sunset.events import PerkGained, PromotionEarned
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.view import Promotion


def practise(game: State, survivor: Survivor, skill: Skill, amount: int | None = None) -> None:
    """Gives experience in a skill. By default it gives what one roll teaches."""
    learning = survivor.stat("learning")
    keen = learning > 0 and game.dice(f"learning_{skill}", survivor.lot).percent(learning)
    gain_experience(game, survivor, skill, (game.rules.experience.roll if amount is None else amount) + keen)


def gain_experience(game: State, survivor: Survivor, skill: Skill, amount: int) -> None:
    before = _promotions_earned(game, survivor, skill)
    survivor.skills.experience[skill] = survivor.skills.experience.get(skill, 0) + max(0, amount)
    if _promotions_earned(game, survivor, skill) > before:
        game.emit(PromotionEarned(survivor.id, skill))


def _promotions_earned(game: State, survivor: Survivor, skill: Skill) -> int:
    experience = survivor.skills.experience.get(skill, 0)
    return len([each for each in game.rules.experience.thresholds if experience >= each])


def promotions(game: State, survivor: Survivor) -> tuple[Promotion, ...]:
    rules, skills = game.rules.experience, survivor.skills
    due, first = [], min(rules.thresholds, default=0)
    for skill in SKILLS:
        taken = skills.promotions.get(skill, 0)
        if skills.experience.get(skill, 0) >= first and _promotions_earned(game, survivor, skill) > taken:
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
        game.emit(PerkGained(survivor.id, perk))
