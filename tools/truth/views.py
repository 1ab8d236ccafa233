"""Compares what the view says of lots and attacks with the hidden truth, and with the nights to come."""

from collections.abc import Iterator
from itertools import takewhile

from game.sunset import events as e
from game.sunset.actions.defend import Defend
from game.sunset.actions.post import Post
from game.sunset.rules.attacks import announced_attacks, attack_packs, source_of
from game.sunset.rules.defence import AskJobs
from game.sunset.rules.enemies import danger_with, enemies_on, kinds_in
from game.sunset.rules.posts import AskPosts
from game.sunset.rules.turns import CloseTurnStep
from game.sunset.state import State
from game.sunset.view import AttackView, View
from tools.truth.ledger import Chance, Claim, Range, exact_chance, exactly
from tools.truth.playout import Playout

_UNBREAKABLE = 10_000


def lot_claims(game: State, view: View) -> Iterator[Claim]:
    for lot, shown in view.lots.items():
        enemies = enemies_on(game, lot)
        if not shown.held:
            yield Range("a lot's danger", *shown.danger, danger_with(game, lot, enemies))
        if shown.enemies is not None:
            yield exactly("a lot's count", True, shown.enemies == enemies)


def _pass_turn(played: Playout) -> None:
    """Ends a turn in which nobody does anything, by day or at a wall."""
    played.run(CloseTurnStep())
    played.answer(until=[AskPosts, AskJobs])
    while isinstance(played.game.decision, AskPosts | AskJobs):
        played.give(Post() if isinstance(played.game.decision, AskPosts) else Defend())
        played.answer(until=[AskPosts, AskJobs])


def _fell(played: Playout, lot: int) -> bool:
    return any(it.lot == lot for it in played.of(e.BarricadeFell))


def tonight_claims(view: View, played: Playout) -> Iterator[Claim]:
    """Leaves the walls of an evening's attacks to themselves."""
    _pass_turn(played)
    tonight = [it for it in view.attacks if it.night == view.day and it.target in view.held]
    for attack in tonight:
        waves = "one wave" if attack.waves == 1 else "three waves"
        if not played.game.outcome or _fell(played, attack.target):
            yield exact_chance(f"holds unmanned, {waves}", attack.holds, not _fell(played, attack.target))


def horde_claims(view: View, horde: AttackView, played: Playout) -> Iterator[Claim]:
    """Lets a horde march. Whatever turns it or changes its target is announced, and ends the claims."""
    game = played.game
    entity = next(at for at, it in announced_attacks(game).items() if it.horde and it.night == horde.night)
    for (
        lot,
        held,
    ) in game.held.items():  # Nobody mans the other walls, and one that fell would open a new way.
        held.barricade += _UNBREAKABLE * (lot != horde.target)
    while game.turn < game.clock.first_turn_of(horde.night + 1) - 1 and not game.outcome:
        _pass_turn(played)
    unturned = list(takewhile(lambda event: not isinstance(event, e.HordeTurned), played.events))
    walked = tuple(it.lot for it in unturned if isinstance(it, e.HordeMarched))
    if game.outcome or tuple(game.held) != view.held:
        return
    yield exactly("horde: route", True, walked == horde.route[: len(walked)])
    if played.of(e.HordeTurned) or not attack_packs(game, entity):
        return
    yield exactly("horde: there on its day", horde.route[-1], source_of(game, entity))
    # A scene, a raid or the roused city can add another attack to it, and then it is announced anew.
    if any(it.horde and it.night == horde.night for it in played.of(e.AttackAnnounced)):
        return
    size = len(kinds_in(game, attack_packs(game, entity)))
    yield Range("horde: most size", 1, len(horde.enemies) + horde.room, size)
    if not any(
        isinstance(it, e.Barricaded | e.TrapSet | e.DeadCulled) for it in played.events
    ):  # By a scene.
        _pass_turn(played)
        yield Chance("horde: holds at best", 0, horde.holds, not _fell(played, horde.target))
