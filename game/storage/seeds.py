"""Makes and checks seeds. A seed is any text, and is only ever data: no file is named after it."""

import re
import secrets
from datetime import UTC, date, datetime

from game.content.text import N_
from game.engine.commands import canonical_seed
from game.storage.errors import Message, UserError

LONGEST_SEED = 10_000

_SIGNS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is misread as another


def random_seed() -> str:
    """Returns a seed such as `K7QD-2MXF`, which is short enough to read out to a friend."""
    return "-".join("".join(secrets.choice(_SIGNS) for _ in range(4)) for _ in range(2))


def could_be_random(seed: str) -> bool:
    return bool(re.fullmatch(f"[{_SIGNS}]{{4}}-[{_SIGNS}]{{4}}", seed))


def daily_seed(now: datetime | None = None) -> str:
    """Returns the day's seed, which is the same everywhere on one UTC date."""
    return f"daily-{(now or datetime.now(UTC)).astimezone(UTC):%Y-%m-%d}"


def day_of(seed: str) -> date | None:
    """Returns the date whose daily seed this is, if it is one."""
    named = re.fullmatch(r"daily-(\d{4}-\d\d-\d\d)", canonical_seed(seed))
    try:
        return date.fromisoformat(named[1]) if named else None
    except ValueError:
        return None


def check_seed(seed: str) -> None:
    """Raises `UserError` for one that a save could not hold."""
    if len(seed) > LONGEST_SEED:
        raise UserError(Message(N_("A seed's length may be at most {limit}."), limit=LONGEST_SEED))
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise UserError(Message(N_("The seed is not valid UTF-8 text."))) from None
