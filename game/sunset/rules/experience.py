"""Gives experience, and works out promotions. One waits until the player wants it, so it never interrupts."""

from game.sunset.content.definitions import Perk
from game.sunset.content.stats import SKILLS, YES_OR_NO_STATS, Skill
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


def _would_help(game: State, survivor: Survivor, perk: Perk) -> bool:
    """Returns False for a perk that is not for them, or only switches on what they can do already."""
    own = survivor.own_stats
    adds = any(stat not in YES_OR_NO_STATS or own.get(stat, 0) < 1 for stat in perk.grants)
    return (adds or not perk.grants or bool(perk.after or perk.actions or perk.pushes)) and game.meets(
        perk.offered_when, survivor.lot, survivor.id
    )


def promotions(game: State, survivor: Survivor) -> tuple[Promotion, ...]:
    rules, skills = game.rules.experience, survivor.skills
    due, first = [], min(rules.thresholds, default=0)
    for skill in SKILLS:
        taken = skills.promotions.get(skill, 0)
        if skills.experience.get(skill, 0) >= first and _promotions_earned(game, survivor, skill) > taken:
            left = [
                name
                for name, perk in game.content.perks.items()
                if perk.skill == skill and name not in skills.perks and _would_help(game, survivor, perk)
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
