"""Holds what scenes, effects and triggers remember from turn to turn."""

from msgspec import Struct, field

from game.effects.vocabulary import Cast


class Sequel(Struct):
    scene: str
    day: int
    cast: Cast


class Story(Struct):
    played: list[str] = field(default_factory=list)
    sequels: list[Sequel] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    cooldowns: dict[str, int] = field(default_factory=dict)
    """This has the turn from which each repeatable scene, and each `once_per`, can be used again."""
    acquired: list[str] = field(default_factory=list)
    """These modifiers have come into force since the run began, such as "projects.bells"."""

    def start_cooldown(self, key: str, until: int) -> None:
        # They are kept sorted, so that the state does not depend on the order in which they began.
        self.cooldowns = dict(sorted({**self.cooldowns, key: until}.items()))

    def end_cooldowns(self, turn: int) -> None:
        """Forgets the cooldowns that are over. A campaign calls this whenever its clock moves on."""
        self.cooldowns = {key: until for key, until in self.cooldowns.items() if until > turn}
