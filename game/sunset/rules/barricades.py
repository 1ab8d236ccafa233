"""Works out how strong a barricade can be, what building it costs, and what its guns kill."""

from collections.abc import Sequence

from game.engine.commands import Refusal
from game.sunset.components import Held
from game.sunset.preview import Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rules.noise import make_noise
from game.sunset.rules.supplies import available
from game.sunset.state import State
from game.sunset.survivor import Survivor


def hammering_sounds(game: State, crew: Sequence[Survivor]) -> tuple[Sound, ...]:
    return () if any(each.stat("quiet_work") > 0 for each in crew) else (Sound(game.rules.noise.hammering),)


def make_hammering_noise(game: State, crew: Sequence[Survivor], lot: int) -> None:
    make_noise(game, lot, sum(sound.noise for sound in hammering_sounds(game, crew)))


def max_barricade(game: State, lot: int) -> int:
    """Returns how high the barricade can be built."""
    return game.rules.barricades.most[game.kind_at(lot).size] + game.group_stat("barricade_cap")


def change_barricade(game: State, lot: int, amount: int) -> int:
    """Changes a barricade within its bounds, and says by how much."""
    held = game.held[lot]
    change = max(1 - held.barricade, min(amount, max(0, max_barricade(game, lot) - held.barricade)))
    held.barricade += change
    return change


def require_held(game: State, lot: int) -> Held:
    if lot not in game.held:
        raise Refusal(RefusalReason.NOT_HELD)
    return game.held[lot]


def barricade_materials(game: State, lot: int, total: int) -> int:
    rules = game.rules.barricades
    thrifty = total >= rules.thrifty_total or available(game, lot, "tools")
    return rules.thrifty_materials if thrifty else rules.materials


def gun_kills(game: State, kind: str) -> int:
    return 1 + max(0, game.content.weapons[kind].power) // game.rules.barricades.gun_power_per_kill
