"""Values what each sector offers, and decides which of them to walk to."""

from collections.abc import Iterator

from game.city.clock import TURNS_A_DAY
from game.engine.floats import float_sum
from game.frost.actions.answer import Answer
from game.frost.actions.barter import Haggle
from game.frost.actions.explore import Explore
from game.frost.actions.invite import Invite
from game.frost.actions.knock import Knock
from game.frost.ai import shelter
from game.frost.ai.barter import best_swap
from game.frost.ai.scenes import scene_value
from game.frost.ai.schedule import lacking
from game.frost.ai.strategy import Advice, Why
from game.frost.ai.valuation import Valuation
from game.frost.preview import Exposure
from game.frost.rolls import Pool

_USUAL_ACTION = 3.0
"""An action is worth about this much anywhere, so only the rest is a reason to leave the road."""
_FARTHEST = 4
_LONGEST_DETOUR = 4
_PEOPLE = (Why.ALLY, Why.ERRAND, Why.HOUSEHOLD)


def find_value(worth: Valuation, lot: int) -> float:
    """Returns the mean value of one find from a sector's next search."""
    sector = worth.view.sectors[lot]
    table = worth.rules.exploring.cache if sector.cache else worth.content.buildings[sector.kind].finds
    return 0.85 * worth.find_value(table)


def search(worth: Valuation, lot: int, pool: Pool | None = None) -> Advice:
    view, rules, sector = worth.view, worth.rules.exploring, worth.view.sectors[lot]
    building = worth.content.buildings[sector.kind]
    if not pool:
        locked = building.locked and not sector.cache
        need = rules.locked_difficulty if locked else rules.difficulty
        pool = worth.pool("attention", "force" if locked else "explore", need)
    each, sure = find_value(worth, lot), sector.finds * rules.failed_share // 100
    value = worth.expected_value(
        pool, [each * sure] * pool.need + [each * sector.finds + worth.relief("attention")]
    )
    if view.food_days < 2 and building.finds.get("food"):
        return Advice(Explore(), Why.FOOD, value)
    chilly = view.goods.get("wood", 0) < worth.fire_wood and building.finds.get("wood")
    return Advice(Explore(), Why.FIREWOOD if chilly else Why.SEARCH, value)


class Places:
    def __init__(self, worth: Valuation) -> None:
        self.worth, self.view, self.content = worth, worth.view, worth.content
        self._people: dict[int, list[Advice]] = {}

    def people(self, lot: int) -> list[Advice]:
        """Returns the dealings with a sector's people, valued without any shelter that they give."""
        if lot not in self._people:
            self._people[lot] = list(self._dealings(lot))
        return self._people[lot]

    def _dealings(self, lot: int) -> Iterator[Advice]:
        worth, view, content, done = self.worth, self.view, self.content, self.view.done_today
        for name, stall in view.stalls.items():
            if stall.lot == lot and f"haggle {name}" not in done:
                stock = content.traders[name].stock if stall.stock is None else stall.stock
                yield Advice(Haggle(), Why.TRADE, 1.3 * best_swap(worth, stock, worth.rules.barter.passed)[0])
        if (name := view.strangers.get(lot, "")) and f"invite {name}" not in done:
            scene = content.allies[name].scene
            yield Advice(Invite(), Why.ALLY, scene_value(worth, scene) if scene else 0.6 * worth.ally(name))
        for key, errand in view.errands.items():
            if errand.lot == lot and not errand.outcome and self._in_time(lot, errand.days_left):
                yield Advice(Answer(), Why.ERRAND, scene_value(worth.at(lot), content.errands[key].scene))
        for name, home in view.households.items():
            if home.lot != lot or home.dark_on or view.sectors[lot].welcome or f"knock {name}" in done:
                continue
            if home.standing == "helped":
                gift = 0 if home.stays else worth.effects(content.households[name].gift)
                yield Advice(Knock(), Why.DOOR, gift)
            elif home.standing == "in_need" and self._in_time(lot, home.days_left or 0):
                yield Advice(
                    Knock(), Why.HOUSEHOLD, scene_value(worth.at(lot), content.households[name].scene)
                )
        if view.sectors[lot].household:
            yield Advice(Knock(), Why.DOOR, shelter.knock_value(worth, 0))

    def _in_time(self, lot: int, days: int) -> bool:
        view = self.view
        return view.map.ways.distances(view.lot)[lot] <= days * TURNS_A_DAY - view.turn % TURNS_A_DAY

    def with_shelter(self, lot: int, exposure: Exposure) -> Iterator[Advice]:
        """Yields the dealings with a sector's people, for a survivor who would end the turn there."""
        for each in self.people(lot):
            if not isinstance(each.command, Knock) or (each.why is Why.HOUSEHOLD and each.worth <= 0):
                yield each
                continue
            burning = self.view.sectors[lot].fire
            inside = (
                exposure.night * self.worth.despair_cost()
                if burning
                else shelter.household_saving(self.worth, exposure)
            )
            if self.view.sectors[lot].household:
                yield Advice(Knock(), each.why, shelter.knock_value(self.worth, max(0.0, inside)))
            else:
                yield Advice(Knock(), each.why, each.worth + max(0.0, inside))

    def destination(self) -> tuple[int, Why]:
        """Returns the ending's next stop, or a sector that is worth more than the detour to it."""
        worth, view, goal = self.worth, self.view, self.worth.journey.goal
        out, back = view.map.streets.distances(view.lot), view.map.streets.distances(goal)
        waiting = self._waits_at_goal()
        if waiting and worth.snowed_in:  # No errand that only fills the time is worth a blizzard.
            return view.lot, Why.GOAL
        if self._has_all_it_needs():
            return goal, Why.GOAL
        best, held = (0.0, goal, Why.GOAL), {foe.lot for foe in view.foes.values()}
        for lot, sector in view.sectors.items():
            # Staying here wastes the free move, if there is one.
            detour = out[lot] + back[lot] - out[goal] if out[lot] else view.free_moves
            if lot in held or (lot == view.lot and view.actions):  # What is here is done before any step.
                continue
            if waiting:
                if out[lot] > 2 * _FARTHEST or out[lot] + back[lot] > worth.journey.free_moves + 2:
                    continue
                detour = out[lot] + back[lot] // 2
            elif out[lot] > _FARTHEST or detour > _LONGEST_DETOUR or lot == goal:
                continue
            offers = [*self.people(lot), *([search(worth, lot)] if sector.searches else [])]
            if not (offers := [it for it in offers if it.worth > _USUAL_ACTION * (not waiting)]):
                continue
            gain = float_sum(it.worth - _USUAL_ACTION for it in offers) - detour * worth.turn
            if waiting:  # There is no road to leave, so the best yield for each turn wins.
                gain = float_sum(it.worth**2 for it in offers) / (2 + detour)
            if gain > best[0]:
                why = max(offers, key=lambda it: it.worth).why
                best = gain, lot, Why.TO_PEOPLE if why in _PEOPLE else Why.TO_SUPPLIES
        return best[1:]

    def _has_all_it_needs(self) -> bool:
        """Returns whether only a wait is left before the last night, with the goods for it in hand."""
        view, journey = self.view, self.worth.journey
        waits = len(journey.tasks) == 1 and (journey.dawns or self.worth.rests_first)
        return bool(waits) and not lacking(view, journey) and view.food_days >= journey.dawns

    def _waits_at_goal(self) -> bool:
        """Returns whether the ending's next stop is no use yet, for want of goods or of time."""
        worth, view, journey = self.worth, self.view, self.worth.journey
        if journey.tasks and journey.tasks[0].dawns:
            return view.map.ways.distances(view.lot)[journey.goal] < journey.tasks[0].dawns * TURNS_A_DAY - 2
        if len(journey.tasks) > 1 or not lacking(view, journey):
            return False
        return not (journey.tasks and (scene := journey.tasks[0].scene) and scene_value(worth, scene) > 0)
