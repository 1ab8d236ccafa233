"""How a bot spends a turn: where it goes, and which actions it takes before and after."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.frost import hearths
from game.bots.frost.appraisal import Appraisal
from game.bots.frost.fights import blow
from game.bots.frost.market import best_swap
from game.city.clock import Phase
from game.engine.records import Command, Refusal
from game.frost.content.stats import Skill
from game.frost.preview import Exposure, Preview
from game.frost.systems.allies import Invite
from game.frost.systems.barter import Haggle
from game.frost.systems.care import Heal, Rest, Train
from game.frost.systems.crafting import Craft, UseItem
from game.frost.systems.day_cycle import EndTurn
from game.frost.systems.exploring import Explore
from game.frost.systems.fire import LightFire
from game.frost.systems.households import Knock
from game.frost.systems.movement import Move
from game.frost.systems.pack import Haul
from game.frost.systems.stories import Depart, Investigate

_TRAINING: dict[Skill, float] = {
    "attention": 1.6,
    "knowledge": 1.5,
    "will": 1.5,
    "agility": 1.3,
    "social": 1.2,
}
_WEAKNESS = 0.4
"""What training is worth more, for each level under 3."""
_A_CHAPTER = 20.0
_A_QUIET_NIGHT = 2.0


class Deed(NamedTuple):
    worth: float
    command: Command
    stake: float = 0.0
    """What hangs on its test."""


class Memory(NamedTuple):
    traded: set[tuple[int, int]]
    """Each day on which it bartered, and where."""
    fled: set[tuple[int, int]]
    """Each turn in which it had a fight that it may have run from, and where."""


class Errands:
    def __init__(
        self, worth: Appraisal, plan: Callable[[Command], Preview | Refusal], memory: Memory
    ) -> None:
        self.worth, self.view, self.book, self._plan, self._memory = (
            worth,
            worth.view,
            worth.book,
            plan,
            memory,
        )
        self.goal = self._goal()

    def _legal(self, command: Command) -> Preview | None:
        plan = self._plan(command)
        return None if isinstance(plan, Refusal) else plan

    def choose(self) -> Deed:
        view, journey = self.view, self.worth.journey
        if not journey.stories and (departure := self._departure()):
            return Deed(0, departure)
        for item in view.sectors[view.lot].ground:
            if self.book.items[item].fits and not (view.load and self.book.items[view.load].fits):
                return Deed(0, Haul(item))
        anywhere, here = (list(self._anywhere()), list(self._here())) if view.actions else ([], [])
        deeds = sorted((it for it in (*anywhere, *here) if it.worth > 0), key=lambda it: -it.worth)
        best = sum(deed.worth for deed in deeds[: view.actions]) - self.worth.chill(view.exposure)
        best -= self._menace(view.lot)
        best += view.sectors[view.lot].welcome * view.exposure.night * _A_QUIET_NIGHT
        choice = deeds[0] if deeds else Deed(0, EndTurn())
        if view.actions > 1 and isinstance(choice.command, LightFire):
            # Being taken in would save the Wood.
            choice = next((it for it in deeds[:2] if isinstance(it.command, Knock)), choice)
        for lot in view.map.ways.neighbours[view.lot]:
            shunned = (view.turn, lot) in self._memory.fled
            if shunned or not (plan := self._legal(Move(lot))) or not plan.exposure:
                continue
            before = [it for it in deeds if not isinstance(it.command, LightFire | Knock)]
            there = [Deed(value, Move(lot)) for value in self._prospects(lot, plan.exposure)]
            picked = sorted([*before, *there], key=lambda it: -it.worth)[: view.actions]
            score = sum(deed.worth for deed in picked) + self._going(lot, plan)
            if score > best:
                first = next((deed for deed in picked if deed not in there), None)
                best, choice = score, first or Deed(0, Move(lot))
        return choice

    def _departure(self) -> Command | None:
        """With everyone, or when time is short with as many as can be fed."""
        allies = tuple(ally.id for ally in self.view.allies)
        fewest = 0 if self.worth.schedule.slack < 8 or self.view.you.now["health"] < 3 else len(allies)
        seatings = (Depart(allies[:seats]) for seats in range(len(allies), fewest - 1, -1))
        return next((each for each in seatings if self._legal(each)), None)

    def _goal(self) -> int:
        """The next site, unless only supplies are missing: then the likeliest place to get them."""
        view, journey, schedule = self.view, self.worth.journey, self.worth.schedule
        lacking = {
            good
            for good, need in journey.needs.items()
            if view.goods.get(good, 0) < need / (1 + bool(journey.stories))
        }
        if not schedule.last_leg or not lacking:
            return journey.goal
        out, back = view.map.ways.distances(view.lot), view.map.ways.distances(journey.goal)
        yields = {journey.goal: 1e-6}
        for lot, sector in view.sectors.items():
            finds = self.book.buildings[sector.kind].finds
            if sector.searches and finds and out[lot] + back[lot] <= schedule.slack + schedule.turns:
                share = sum(finds.get(good, 0) for good in sorted(lacking)) / sum(finds.values())
                found = share * sector.finds * self._search_odds(lot) + min(2, self._shopping(lot) / 4)
                yields[lot] = max(yields.get(lot, 0), found / (1 + 2 * out[lot] + back[lot]))
        return max(yields, key=yields.__getitem__)

    def _going(self, lot: int, plan: Preview) -> float:
        assert plan.exposure
        worth, view = self.worth, self.view
        ways, streets = view.map.ways.distances(self.goal), view.map.streets.distances(self.goal)
        # The ice counts for two more streets, unless it is safe.
        ice = 0 if view.stats.get("surefoot") else 2 + 2 * bool(view.load)
        before, after = (min(streets[at], ways[at] + ice) for at in (view.lot, lot))
        score = (before - after) * worth.turn - worth.spending(plan.cost) * (1.6 if plan.cost else 1)
        if plan.test:
            score -= (1 - plan.test.pool.chance()) * worth.loss("health", worth.rules.cold.ice_harm)
        return score - worth.chill(plan.exposure) - self._menace(lot)

    def _menace(self, lot: int) -> float:
        near = self.view.map.streets.neighbours[lot]
        return sum(
            min(8.0, blow(self.worth, foe) * foe.health / 2) * (1 if foe.lot == lot else 0.25)
            for foe in self.view.foes.values()
            if foe.lot == lot
            or (foe.lot in near and not foe.shaken_off and self.book.enemies[foe.kind].senses)
        )

    def _search_odds(self, lot: int) -> float:
        sector, rules = self.view.sectors[lot], self.worth.rules.exploring
        if self.book.buildings[sector.kind].locked and not sector.cache:
            return self.worth.pool("attention", "force", rules.locked_difficulty).chance()
        return self.worth.pool("attention", "explore", rules.difficulty).chance()

    def _search(self, lot: int, finds: int, odds: float) -> Deed:
        sector, rules = self.view.sectors[lot], self.worth.rules.exploring
        each = 0.85 * self.worth.a_find(
            rules.cache if sector.cache else self.book.buildings[sector.kind].finds
        )
        sure = finds * rules.failed_share // 100
        stake = each * (finds - sure)
        return Deed(each * sure + odds * stake, Explore(), stake)

    def _shopping(self, lot: int) -> float:
        for name, stall in self.view.stalls.items():
            if stall.lot == lot and (self.view.day, lot) not in self._memory.traded:
                stock = self.book.traders[name].stock if stall.stock is None else stall.stock
                rules = self.worth.rules.barter
                return (
                    1.5 * best_swap(self.worth, stock, rules.passed if self.view.trusted else rules.failed)[0]
                )
        return 0.0

    def _company(self, lot: int) -> float:
        if lot not in self.view.strangers or not self.view.trusted:
            return 0.0
        ally, worth = self.book.allies[self.view.strangers[lot]], self.worth
        keep = ally.eats * worth.schedule.turns / 3 * worth.one_more("food") * 0.6
        return 1.5 * worth.boon(ally) + ally.reserves["health"] - keep

    def _chapters(self, lot: int) -> list[str]:
        view, journey = self.view, self.worth.journey
        due = [
            story for story in journey.stories if view.stories[story].lot == lot and view.stories[story].ready
        ]
        now, pressed = view.you.now, self.worth.schedule.slack < 6 and view.days_left < 6
        fit = min(now["health"], now["sanity"]) > 2 and (now["energy"] or "exhausted" not in view.statuses)
        return due if (fit or pressed) and lot == self.goal else []

    def _prospects(self, lot: int, exposure: Exposure) -> Iterator[float]:
        """The worth of each action that a neighbouring sector would offer."""
        sector = self.view.sectors[lot]
        if not self.view.actions:
            return
        search = self._search(lot, sector.finds, self._search_odds(lot)).worth if sector.searches else 0
        values = (
            *(search * share for share in (1, 0.6)[: sector.searches]),
            _A_CHAPTER * bool(self._chapters(lot)),
            0 if sector.fire else hearths.own_fire(self.worth, exposure),
            hearths.knock(self.worth, exposure) if sector.household else 0,
            self._shopping(lot),
            self._company(lot) / 2,
        )
        yield from (value for value in values if value > 0)

    def _here(self) -> Iterator[Deed]:
        worth, view, lot = self.worth, self.view, self.view.lot
        for story in self._chapters(lot):
            if self._legal(Investigate(story)):
                yield Deed(_A_CHAPTER, Investigate(story))
        if view.sectors[lot].searches and (plan := self._legal(Explore())) and plan.roll:
            yield self._search(lot, plan.finds, plan.roll.chance())
        if (profit := self._shopping(lot)) and self._legal(Haggle()):
            yield Deed(profit, Haggle(), profit / 2)
        if (company := self._company(lot)) > 0 and (plan := self._legal(Invite())) and plan.roll:
            yield Deed(company * max(0.5, plan.roll.chance()), Invite(), company)
        if view.sectors[lot].household:
            yield Deed(hearths.knock(worth, view.exposure), Knock())
        if not view.sectors[lot].fire and (fire := hearths.own_fire(worth, view.exposure)):
            costs = hearths.fuel_costs(worth)
            yield Deed(fire, LightFire(min(costs, key=costs.__getitem__)))

    def _anywhere(self) -> Iterator[Deed]:
        worth, view, you = self.worth, self.view, self.view.you
        tired = you.most["energy"] - you.now["energy"] - (view.phase is Phase.EVENING)
        if tired > 0 and (plan := self._legal(Rest())) and plan.exposure:
            yield Deed(1.3 * worth.getting(plan.gain) - worth.chill(plan.exposure), Rest())
        if view.goods.get("medicine") and (plan := self._legal(Heal(you.id))) and plan.roll:
            stake = worth.getting(plan.gain) + 7 * ("sick" in view.statuses)
            yield Deed(max(0.7, plan.roll.chance()) * stake - worth.spending(plan.cost), Heal(you.id), stake)
        lessons = [
            Deed(_TRAINING[name] + _WEAKNESS * (3 - skill.level), Train(name))
            for name, skill in view.skills.items()
            if not skill.trained and not skill.sick
        ]
        if lessons and self._legal((lesson := max(lessons, key=lambda it: it.worth)).command):
            yield lesson
        for name, recipe in self.book.recipes.items():
            if all(view.goods.get(good, 0) >= count for good, count in recipe.parts.items()):
                stake = worth.getting({recipe.makes: recipe.count}) - worth.spending(recipe.parts)
                if stake > 0.5 and (plan := self._legal(Craft(name))) and plan.test:
                    pool = plan.test.pool
                    pace = min(1.0, pool.dice * pool.chance_of_a_die() / pool.need)
                    yield Deed(0.8 * stake * pace, Craft(name), min(stake, 2.5))
        for name in () if view.acted else view.goods:
            use = self.book.items[name].use if name in self.book.items else None
            if use and self._legal(UseItem(name)):
                # It takes both actions, the evening's fire among them.
                other = 2 + (hearths.own_fire(worth, view.exposure) if view.phase is Phase.EVENING else 0)
                yield Deed(worth.effects(use.effects) - other, UseItem(name))
