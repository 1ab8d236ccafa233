"""Writes the parts of docs/rules-sunset.md that come from assets/. Run it to bring them up to date."""

from pathlib import Path

from game.sunset.content.rules import BySize, Dice
from game.sunset.content.stats import STATS
from tests.rulebooks import with_numbers
from tests.sunset.scenario import shipped

PAGE = Path(__file__).parents[2] / "docs" / "rules-sunset.md"
STAT_NAMES = {"chosen_cap": "to the cap of one resource", "valuables": "to find valuable items"}


def in_words(figure):
    match figure:
        case Dice(sides=sides, times=times, plus=plus):
            return f"{plus} + " * bool(plus) + f"{times} × " * (times > 1) + f"d{sides}"
        case BySize():
            return in_words(list(figure.model_dump().values()))
        case list():
            return ", ".join(map(str, figure))
    return str(figure)


def traits():
    yield from ("| ◆ d20 | Trait | Effect |", "|---|---|---|")
    for face, trait in enumerate(shipped().traits.values(), 1):
        effects = [f"{shipped().skills[skill].name} {level:+}" for skill, level in trait.skills.items()]
        for stat, amount in trait.grants.items():
            unit = "%" * STATS[stat].startswith("percent")
            effects.append(f"{amount:+}{unit} {STAT_NAMES.get(stat, stat.replace('_', ' '))}")
        yield f"| {face} | {trait.name} | {', '.join(effects)} |"


def enemies():
    yield from ("| Enemy | Rolls | Threat | |", "|---|---|---|---|")
    for enemy in shipped().enemies.values():
        bonus = f"{enemy.bonus:+}" * bool(enemy.bonus)
        yield f"| {enemy.name} | d10{bonus} | {enemy.threat} | {enemy.about} |"


def _named(heading, table):
    yield from (f"| {heading} | Id | |", "|---|---|---|")
    yield from (f"| {it.name} | `{name}` | {it.about} |" for name, it in table.items())


def starts():
    return _named("Start", shipped().starts)


def omens():
    return _named("Omen", shipped().omens)


def levels():
    yield from ("| Level | Hardship | |", "|---|---|---|")
    yield from (f"| {at} | {it.name} | {it.about} |" for at, it in enumerate(shipped().levels.values(), 1))


def refreshed(page):
    for table in (starts, omens, levels, traits, enemies):
        start, end = f"<!-- {table.__name__} -->\n", "<!-- end -->"
        before, rest = page.split(start)
        page = before + start + "\n" + "\n".join(table()) + "\n\n" + rest[rest.index(end) :]
    return with_numbers(page, shipped().rules_at("normal"), in_words)


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8", newline="\n")
