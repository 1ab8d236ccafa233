"""Measures a game of After Sunset: who died of what, and whether the game stayed tense."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import Any, cast

from game.bots.report import Row, format_counts, format_share, wins
from game.bots.simulator import Result
from game.engine.commands import Event
from game.engine.run import Run
from game.sunset.actions.act import ActionTaken
from game.sunset.actions.pick_project import ProjectPicked
from game.sunset.ai.night_jobs import BestNight
from game.sunset.components import Cause
from game.sunset.events import AttackBegan, Departed, Fought, GameEnded, NightFell, SceneBegan, TurnBegan
from game.sunset.preview import Preview
from game.sunset.state import DAYS_A_WEEK, State

_LATE = 12
_SURE = 0.99
_TENSE = 0.9
_SHORT_OF_FOOD = 2
_VARIED_JOBS = 3


class Measures:
    def __init__(self) -> None:
        self._day = 1
        self._killed_by: Counter[str] = Counter()
        self._late: Counter[str] = Counter()
        self._sure: Counter[str] = Counter()
        self._scenes: list[str] = []
        self._projects: dict[str, str] = {}
        self._actions: Counter[str] = Counter()
        self._short_of_food = False
        self._ending = ""
        self._fights = self._pushed = 0
        self._first_fight_won: bool | None = None
        self._pushes: Counter[str] = Counter()
        self._tense_days: set[int] = set()
        self._hordes: list[dict[str, float]] = []
        self._jobs: set[str] = set()
        self._factions: list[str] = []

    def observe(self, run: Run[Any, Any], events: Sequence[Event]) -> None:
        self._factions = self._factions or list(cast(State, run.game).factions)
        for event in events:
            match event:
                case TurnBegan(day):
                    self._day = day
                    self._short_of_food |= run.view().food_days < _SHORT_OF_FOOD and not run.outcome
                case Fought():
                    self._count_fight(event)
                case Departed(fate=fate) if fate.kind != "left":
                    self._killed_by[fate.cause.value] += 1
                case SceneBegan(scene):
                    self._scenes.append(scene)
                case ProjectPicked(project):
                    self._projects[project] = run.game.content.projects[project].theme
                case ActionTaken(_, owner, action):
                    self._actions[f"{owner}.{action}"] += 1
                case GameEnded(why=why):
                    self._ending = why
        if not run.outcome and any(isinstance(it, NightFell | AttackBegan) for it in events):
            self._count_horde(run)

    def _count_fight(self, fight: Fought) -> None:
        self._fights, self._pushed = self._fights + 1, self._pushed + fight.asked
        self._pushes.update(push.kind for push in fight.pushes)
        if self._first_fight_won is None:
            self._first_fight_won = fight.won
        if fight.chance < _TENSE:
            self._tense_days.add(self._day)
        if self._day > _LATE:
            self._late[fight.cause.value] += 1
            self._sure[fight.cause.value] += fight.chance > _SURE

    def _count_horde(self, run: Run[Any, Any]) -> None:
        """Notes how a horde's wall would do unmanned, and the kinds of job that are suggested for it."""
        view = run.view()
        horde = next((it for it in view.attacks if it.horde and it.wave), None)
        if horde and view.question and view.question.kind in ("posts", "defence"):
            if not self._hordes or self._hordes[-1]["night"] != view.day:
                self._hordes.append({"night": view.day, "unmanned": horde.holds})
                self._jobs = set()
            walls = cast(Preview, run.plan(run.ask(BestNight()))).defences
            self._jobs |= {job.kind for wall in walls if wall.lot == horde.target for job in wall.jobs}
            self._hordes[-1]["jobs"] = len(self._jobs)

    def results(self) -> Result:
        return {
            "ending": self._ending,
            "killed_by": dict(self._killed_by),
            "late_fights": dict(self._late),
            "late_sure_fights": dict(self._sure),
            "short_of_food": self._short_of_food,
            "scenes": self._scenes,
            "factions": self._factions,
            "projects": list(self._projects),
            "themes": list(self._projects.values()),
            "actions": dict(self._actions),
            "fights": self._fights,
            "pushed": self._pushed,
            "pushes": dict(self._pushes),
            "first_fight_won": self._first_fight_won,
            "tense_days": sorted(self._tense_days),
            "hordes": self._hordes,
        }


def _total(games: Sequence[Result], key: str) -> Counter[str]:
    return sum((Counter(game[key]) for game in games), Counter())


def _fight_rows(games: Sequence[Result]) -> Iterator[Row]:
    yield (
        "Lost the first fight",
        format_share(sum(it["first_fight_won"] is False for it in games), len(games)),
    )
    yield (
        "Fights with a push asked",
        format_share(*(sum(it[key] for it in games) for key in ("pushed", "fights"))),
    )
    yield "Pushes", format_counts(_total(games, "pushes"))
    played = Counter((day - 1) // DAYS_A_WEEK for game in games for day in range(1, game["days"]))
    tense = Counter(
        (day - 1) // DAYS_A_WEEK for game in games for day in game["tense_days"] if day < game["days"]
    )
    yield (
        f"Days with a fight under {_TENSE:.0%}, by week",
        ", ".join(f"{tense[it] / played[it]:.0%}" for it in sorted(played)),
    )
    if hordes := [horde for game in games for horde in game["hordes"]]:
        yield "A horde's wall would hold unmanned", f"{fmean(it['unmanned'] for it in hordes):.0%}"
        yield (
            "Hordes met with three kinds of job",
            format_share(sum(it["jobs"] >= _VARIED_JOBS for it in hordes), len(hordes)),
        )


def _project_rows(games: Sequence[Result]) -> Iterator[Row]:
    """Yields, for each theme and each project, the games that picked it and how many of those were won."""
    for key, kind in (("themes", "Theme"), ("projects", "Project")):
        picked, won = (
            Counter(name for game in some for name in set(game[key])) for some in (games, wins(games))
        )
        for name in sorted(picked, key=lambda it: (-picked[it], it)):
            shares = format_share(picked[name], len(games)), format_share(won[name], picked[name])
            yield f"{kind} {name}", "picked in {}, won {}".format(*shares)
    yield "Special actions", format_counts(_total(games, "actions"))


def rows(games: Sequence[Result]) -> Iterator[Row]:
    won = wins(games)
    yield "Endings", format_counts(Counter(game["ending"] for game in games))
    yield "Killed by", format_counts(_total(games, "killed_by"))
    if won:
        yield "Wins with a death", format_share(sum(game["deaths"] > 0 for game in won), len(won))
        yield (
            "Wins with a building lost",
            format_share(sum(game["buildings_lost"] > 0 for game in won), len(won)),
        )
        yield "Survivors in the median win", f"{median(game['survivors'] for game in won):g}"
        yield "Buildings lost in the median win", f"{median(game['buildings_lost'] for game in won):g}"
    yield from _fight_rows(games)
    late, sure = _total(games, "late_fights"), _total(games, "late_sure_fights")
    yield f"Fights above {_SURE:.0%} after day {_LATE}", format_share(sure.total(), late.total())
    yield "  of those that it started", format_share(sure[Cause.FIGHT], late[Cause.FIGHT])
    yield (
        f"Under {_SHORT_OF_FOOD} days of Food",
        format_share(sum(game["short_of_food"] for game in games), len(games)),
    )
    pairs = [(set(one["scenes"]), set(other["scenes"])) for one, other in pairwise(games)]
    shared = sum(len(one & other) for one, other in pairs)
    yield "Scenes shared with the next game", format_share(shared, sum(min(map(len, pair)) for pair in pairs))
    yield from _project_rows(games)
