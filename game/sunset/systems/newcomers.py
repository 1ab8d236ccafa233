"""Brings new survivors at dawn, so that a group that has been hurt can recover."""

from game.engine.world import Position, Processor
from game.sunset.components import Skills, Waiting
from game.sunset.content.stats import SKILLS, Skill
from game.sunset.people import capture_leads
from game.sunset.rules.attacks import largest_squad
from game.sunset.rules.knowledge import locate_survivor
from game.sunset.rules.recruits import generate_survivor, hide_survivor
from game.sunset.rules.welcome import welcome
from game.sunset.state import Moment, State
from game.sunset.survivor import levels_of


def _waiting_nearest_first(game: State) -> list[int]:
    """Returns those who wait, nearest first. The farthest walk in, so no planned trip is wasted."""
    from_home = game.footways.spread(game.held or [largest_squad(game)])
    nearest_first = sorted(game.world.query(Position, Waiting), key=lambda row: from_home[row[1].lot])
    return [entity for entity, _, _ in nearest_first]


def _missing_capture_skill(game: State) -> tuple[Skill, int] | None:
    """Returns the skill and level that a capture takes, if nobody has it."""
    if capture_leads(game.survivors.values()):
        return None
    abilities = game.content.abilities.values()
    return next(((each.skill, each.level) for each in abilities if each.grants.get("captures")), None)


class HelpSystem(Processor):
    """Sends a newcomer after an early disaster. After a late one it spreads a rumour of a Technician."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        rules, group, wanted = game.rules.help, game.group, _missing_capture_skill(game)
        if not wanted and len(game.survivors) >= rules.fewer_than:
            return
        fit = [
            entity
            for entity in _waiting_nearest_first(game)
            if not wanted or levels_of(game.world.get(entity, Skills), game.content)[wanted[0]] >= wanted[1]
        ]
        stream = game.streams["people"]
        if game.clock.day <= rules.until_day and group.helped < rules.times:
            group.helped += 1
            newcomer = fit[-1] if fit else generate_survivor(game, stream, *(wanted or ("fighter", 2)))
            welcome(game, newcomer, next(iter(game.held), largest_squad(game)), "came")
        elif wanted and fit:
            locate_survivor(game, fit[0], technician=True)
        elif wanted:
            from_home = game.footways.spread(game.held or [largest_squad(game)])
            if hideouts := [lot for lot in from_home if game.buildings[lot].searched == 0]:
                depth, stranger = stream.between(1, 100), generate_survivor(game, stream, *wanted)
                hide_survivor(game, stranger, hideouts[len(hideouts) // 4], depth)
                locate_survivor(game, stranger, technician=True)


class SettlerSystem(Processor):
    """Brings people to held buildings. Otherwise a group that had lost some would neither grow nor fall."""

    moment = Moment.DAWN

    def run(self, game: State) -> None:
        rules, group, day = game.rules.settlers, game.group, game.clock.day
        roads_open = rules.first_day <= day <= game.rules.night.siege_from
        room = len(game.survivors) < rules.room_in(len(game.held))
        if roads_open and room and day >= group.next_settler:
            group.next_settler = day + rules.every
            waiting, stream = _waiting_nearest_first(game), game.streams["people"]
            settler = waiting[-1] if waiting else generate_survivor(game, stream, stream.pick(SKILLS))
            welcome(game, settler, next(iter(game.held)), "settled")
