"""Works out the odds of a fight, whatever brought it about."""

from collections.abc import Callable, Sequence

from game.engine.memo import cached_per_state
from game.sunset.preview import BlindOdds, Fighter, FightOdds, Reserve, Sound
from game.sunset.rolls import Contest
from game.sunset.rules.death_odds import Bystanders, chance_of_a_death, toll_of_pushes, toll_of_triggers
from game.sunset.rules.enemies import danger_with
from game.sunset.rules.pushes import reserve_of, reserve_with
from game.sunset.rules.weapons import ammo_spent, line_up, weapon_choices_for
from game.sunset.state import State
from game.sunset.survivor import Party

NOBODY = Bystanders()


def fight_roll(game: State, line: Sequence[Fighter], enemies: Sequence[str], surprise: int = 0) -> Contest:
    shots, kinds = "firearm" in [each.role for each in line], game.content.enemies
    return Contest(
        tuple([each.bonus for each in line]),
        tuple([kinds[kind].bonus + surprise + kinds[kind].armour * shots for kind in enemies]),
    )


@cached_per_state
def _most_without_a_death(game: State, reserve: Reserve) -> int:
    fatal = [it for it in reserve.options if "/" in it.kind and toll_of_pushes(game, [it]).kills(game)]
    safe = reserve_with([it for it in reserve.options if it not in fatal], reserve.ammo) if fatal else reserve
    return safe.most


def fight_odds(
    game: State,
    line: tuple[Fighter, ...],
    enemies: tuple[str, ...],
    ammo: int,
    surprise: int = 0,
    others: Bystanders = NOBODY,
) -> FightOdds:
    """Returns the odds of a line that has this much Ammo, for its guns and for its pushes."""
    reserve = reserve_of(game, line, max(0, ammo - ammo_spent(game, line)))
    return odds_with_reserve(game, line, enemies, reserve, surprise, others)


@cached_per_state
def odds_with_reserve(
    game: State,
    line: tuple[Fighter, ...],
    enemies: tuple[str, ...],
    reserve: Reserve,
    surprise: int = 0,
    others: Bystanders = NOBODY,
) -> FightOdds:
    roll = fight_roll(game, line, enemies, surprise)
    pushed = roll.chance_with(reserve.most)
    death = (1 - pushed) * chance_of_a_death(game, line, enemies, others)
    if toll_of_triggers(game, line, enemies, won=True).kills(game):
        death += pushed
    else:  # A push that kills is made only when no others will do.
        death += pushed - roll.chance_with(_most_without_a_death(game, reserve))
    return FightOdds(line, enemies, roll, roll.chance(), pushed, death, ammo_spent(game, line), reserve)


@cached_per_state
def automatic_fight_odds(
    game: State,
    people: Party,
    enemies: tuple[str, ...],
    ammo: int,
    surprise: int = 0,
    others: Bystanders = NOBODY,
) -> FightOdds:
    """Returns the odds of a fight that comes with no time for orders. They fire only if they must."""
    weighed = []
    for choice in weapon_choices_for(game, people, max(0, ammo)):
        weighed.append(fight_odds(game, line_up(game, people, choice), enemies, ammo, surprise, others))
        if weighed[-1].win * 100 >= game.rules.ambush.shoots_below:
            break
    return max(weighed, key=lambda odds: (odds.win_pushed, odds.win))


def bounds_of(
    game: State,
    odds_against: Callable[[tuple[str, ...]], FightOdds],
    usual: Sequence[int],
    truth: tuple[str, ...],
) -> BlindOdds:
    """Returns the odds against the fewest and the most enemies that are `usual`.

    The game master would rather widen a range than let it be wrong, so that much of the truth shows.
    """
    kind, real = (game.content.commonest_enemy,), odds_against(truth)
    fewest, most = (odds_against(kind * count) for count in usual)
    while fewest.enemies and truth and (fewest.win < real.win or fewest.win_pushed < real.win_pushed):
        fewest = odds_against(fewest.enemies[1:])
    # A mod's commonest kind may be so weak that no number of it is as bad.
    while most.win > real.win or most.win_pushed > real.win_pushed or most.death < real.death:
        most = odds_against(most.enemies + kind) if len(most.enemies) < 4 * len(truth) else real
    return BlindOdds(fewest, most)


def danger_left(game: State, lot: int, enemies: Sequence[str], sounds: Sequence[Sound]) -> dict[str, int]:
    """Returns a preview's two figures for the danger that these enemies and these sounds leave."""
    certain, every = (sum(it.noise for it in sounds if it.chance >= least) for least in (1, 0))
    return {
        "danger_after": danger_with(game, lot, enemies, certain),
        "danger_if_heard": danger_with(game, lot, enemies, every),
    }
