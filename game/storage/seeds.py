"""Makes and checks seeds. A seed is any text, and is only ever data: no file is named after it."""

import secrets

from game.content.text import N_
from game.storage.errors import Message, UserError

LONGEST_SEED = 10_000

_SIGNS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is misread as another


def random_seed() -> str:
    """Returns a seed such as `K7QD-2MXF`, which is short enough to read out to a friend."""
    return "-".join("".join(secrets.choice(_SIGNS) for _ in range(4)) for _ in range(2))


def check_seed(seed: str) -> None:
    """Raises `UserError` for one that a save could not hold."""
    if len(seed) > LONGEST_SEED:
        raise UserError(Message(N_("A seed's length may be at most {limit}."), limit=LONGEST_SEED))
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise UserError(Message(N_("The seed is not valid UTF-8 text."))) from None
