"""Gathers the commands that the actions suggest. A screen dims those that are refused, and says why."""

from game.engine.commands import Command
from game.engine.discovery import kinds_of
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.operate import Operate
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.promote import Promote
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.treat import Treat
from game.sunset.ai.shore_up import ShoreUp
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import USUAL_ODDS, Take
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.people import by_lot, ids
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State
from game.sunset.view import View

# Scripts and the `random` bot see the offers in this order. A new action needs no entry, and comes last.
_BEFORE_CARE = "fight capture search rummage halt scout barricade lure"
_AFTER_CARE = (
    "unlock open_street siphon hotwire broadcast repair_radio set_trap mount repair use_item walk drive give"
)


def care(squad: Squad) -> list[Command]:
    """Returns what can be done for those on the squad's lot, the most urgent first."""

    def urgency(command: Operate | Treat) -> tuple[int, int, int]:
        patient = squad.view.survivors[command.patient]
        return patient.health, -patient.infection, patient.id

    medical: list[Operate | Treat] = [*squad.suggest(Operate), *squad.suggest(Treat)]
    return [*sorted(medical, key=urgency), *squad.suggest(Sedate, PepTalk)]


def commands_for(squad: Squad) -> list[Command]:
    """Returns what every action suggests for this squad."""
    kinds = {kind.__struct_config__.tag: kind for kind in kinds_of(SquadCommand, State)}
    first, then = ([kinds.pop(tag) for tag in tags.split()] for tags in (_BEFORE_CARE, _AFTER_CARE))
    return list(dict.fromkeys([*squad.suggest(*first), *care(squad), *squad.suggest(*then, *kinds.values())]))


def _standing_orders(view: View) -> list[Command]:
    """Returns Shore up, and a Take of each lot on the border by everyone, and by each squad."""
    everyone = [each for each in view.survivors.values() if each.able]
    teams = dict.fromkeys(map(ids, [everyone, *by_lot(everyone).values()]))
    near = view.near_held or view.footways.spread(view.squads(), 1)
    takes = [Take(team, lot, USUAL_ODDS) for team in teams for lot in near if lot not in view.held]
    return [*takes, ShoreUp(USUAL_ODDS)]


def all_commands(view: View, content: Content, rules: Rules) -> list[Command]:
    squads = [Squad(view, content, rules, people) for people in view.squads().values()]
    floodlights = [command for squad in squads for command in squad.suggest(Floodlight)]
    promotions = [command for survivor in view.survivors.values() for command in Promote.of(survivor)]
    others = [command for squad in squads for command in commands_for(squad)]
    return list(dict.fromkeys([EndTurn(), *floodlights, *promotions, *others, *_standing_orders(view)]))
