"""Vitals are a survivor's numbers, each coloured by how bad it is and explained by a tooltip."""

from game.content.text import N_
from game.sunset.components import FULL
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.view import SurvivorView
from game.ui.narration.sunset.infection_help import medicine_sources
from game.ui.narration.sunset.stats import level_for
from game.ui.screens.sunset.odds import NO_BREAK_SPACE
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, length, recoloured, styled
from game.ui.widgets.meter import pips

_MOODS = {
    "shaken": N_("Shaken: only a sedative restores Will."),
    "irritated": N_("Irritated: {penalty} to every roll. Needs a sedative."),
    "depressed": N_("Depressed: {penalty} to every roll. Needs a sedative."),
    "panic": N_("In a panic: {penalty} to every roll, and may freeze, flee or scream."),
}


class Vitals:
    def __init__(self, session: SunsetSession, survivor: SurvivorView) -> None:
        self.session, self.survivor = session, survivor
        self.tr, self.say, self.rules = session.app.tr, session.app.say, session.rules

    def health(self) -> Span:
        value = self.survivor.health
        tone = "good" if value == FULL else "warn" if value > self.rules.health.serious else "bad"
        return Span(value, tone, tip=self._about_health)

    def _about_health(self) -> list[Words]:
        rules = self.rules.health
        rule = self.tr(
            "Health. At {serious} or less, every roll is {penalty} lower, and rest heals nothing. "
            "At {dying} or less they are dying, and lose {bleeding} a turn until an operation.",
            serious=rules.serious,
            penalty=rules.serious_penalty,
            dying=rules.dying,
            bleeding=rules.bleeding,
        )
        return [rule]

    def infection(self) -> Span:
        value = self.survivor.infection
        return Span(value, "infection" if value else "dim", tip=self._about_infection)

    def _about_infection(self) -> list[Words]:
        tr, content = self.tr, self.session.content
        turning = tr(
            "Infection. It grows every turn. At {most} they are lost: they join the dead nearby, with their "
            "pack, and everyone loses Will as for a death.",
            most=FULL,
        )
        cure = tr(
            "A cure is an operation by another survivor, a Medic {level}. It takes 1 Medicine, and 1 more "
            "for every {step} Infection.",
            level=level_for(content, "treats_infection"),
            step=self.rules.medicine.infection_per_medicine,
        )
        turns = self.survivor.turns_slowed
        slowed = [tr("It will not grow for {count} more {count:turn|turns}.", count=turns)] if turns else []
        return [*slowed, turning, cure, *medicine_sources(tr, content)]

    def will(self) -> Span:
        tone = {"steady": "info", "shaken": "warn"}.get(self.survivor.mood, "bad")
        return Span(self.survivor.will, tone, tip=self._about_will)

    def _about_will(self) -> list[Words]:
        rules = self.rules.will
        rule = self.tr(
            "Will. Above {shaken}, a pep talk restores it; lower, only a sedative does. They are irritated "
            "under {irritated}, depressed under {depressed} and in a panic under {panic}.",
            shaken=rules.shaken,
            irritated=rules.irritated,
            depressed=rules.depressed,
            panic=rules.panic,
        )
        return [rule]

    def ap(self) -> Line:
        left, full = self.survivor.ap, self.survivor.full_ap

        def about() -> list[Words]:
            return [self.tr("{left} of {full} action points left this turn.", left=left, full=full)]

        first, *rest = pips(left, max(left, full), tip=about)
        return [*recoloured(first, "info"), *rest] if self.survivor.task else [first, *rest]

    def level(self, skill: Skill) -> Span:
        def parts() -> list[Words]:
            entry = self.session.content.skills[skill]
            about: list[Words] = [Span(self.tr(entry.name), "accent"), styled(self.tr(entry.about), "dim")]
            now = self.session.view.survivors.get(self.survivor.id, self.survivor)  # A row outlives its view.
            return [*about, *self.session.words.bonus_parts(now, skill)]

        level = self.survivor.levels[skill]
        return Span(level, "bright" if level > 1 else "text" if level else "dim", tip=parts)

    def skills(self) -> Line:
        """Names the skills that have a level, such as "Fighter 3, Medic 1"."""
        return self._named_levels([skill for skill in SKILLS if self.survivor.levels[skill]])

    def best_skills(self, width: int) -> Line:
        """Names the best skill, and as many of the next best as fit."""
        levels = self.survivor.levels
        best = sorted((skill for skill in SKILLS if levels[skill] > 0), key=lambda it: -levels[it])
        while len(best) > 1 and length(self._named_levels(best)) > width:
            best.pop()
        return self._named_levels(best)

    def _named_levels(self, skills: list[Skill]) -> Line:
        return joined(", ", [[self.session.words.skill(it), NO_BREAK_SPACE, self.level(it)] for it in skills])

    def summary(self) -> Line:
        line = self.say("Health {health}  Will {will}", health=self.health(), will=self.will())
        return styled(line, "dim")

    def brief(self) -> Line:
        """Returns Health, Will and any Infection, with symbols in place of their names."""
        figures = {"♥": self.health(), "♦": self.will()}
        figures |= {"☼": self.infection()} if self.survivor.infection else {}
        return joined("  ", [[Span(f"{sign} ", "dim", tip=it.tip), it] for sign, it in figures.items()])

    def briefest(self) -> Line:
        """Returns Health and Will for the narrowest cards."""
        return [Span("♥", "bad"), self.health(), Span(" ♦", "info"), self.will()]

    def marks(self, *, short: bool = False) -> Line:
        """Returns the marks after a name: Leader, promotion due and, unless `short`, any problem."""
        tr, marks = self.tr, []
        if self.session.view.leader == self.survivor.id:
            marks.append(Span("*", "accent", tip=lambda: [tr("Leader")]))
        if self.survivor.promotions:
            marks.append(Span("▲" if short else " ▲", "good", tip=lambda: [tr("A promotion is due.")]))
        if not short and (troubles := self.problems()):
            marks.append(Span(" !", "bad", bold=True, tip=troubles.copy))
        return marks

    def problems(self) -> list[Line]:
        """Lists what is wrong and what it costs, the worst first."""
        survivor, tr, lines = self.survivor, self.tr, []
        penalties = {cause: -amount for cause, amount in survivor.penalties.items()}
        if not survivor.able:
            lines.append(styled(tr("Dying: cannot act, and needs an operation."), "bad"))
        if turns := survivor.turns_to_live:
            warning = tr("Infected: becomes a zombie in {turns} {turns:turn|turns}.", turns=turns)
            lines.append(styled(warning, "infection", tip=self._about_infection))
        if survivor.able and "wounds" in penalties:
            wounds = tr("Badly wounded: {penalty} to every roll.", penalty=penalties["wounds"])
            lines.append(styled(wounds, "bad"))
        if survivor.hunger:
            lines.append(styled(self._hunger(), "bad" if "hunger" in penalties else "warn"))
        if mood := _MOODS.get(survivor.mood):
            tone = "warn" if survivor.mood == "shaken" else "bad"
            lines.append(styled(tr(mood, penalty=penalties.get("will", 0)), tone))
        return lines

    def _hunger(self) -> str:
        days, rules = self.survivor.hunger, self.rules.hunger
        if days + 1 >= rules.starving_from:
            hunger = N_("Starving: another dawn without Food costs {health} Health.")
        elif days >= rules.weak_from:
            hunger = N_("Weak with hunger: {penalty} to every roll.")
        else:
            hunger = N_("Hungry: has not eaten for {days} {days:day|days}.")
        return self.tr(hunger, days=days, penalty=-rules.penalty, health=rules.health)
