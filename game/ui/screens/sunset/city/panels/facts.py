"""A preview is a few facts. The sums behind each are in its tooltip, or under it on request."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.ui.spans import Tip, Words, styled


class Fact(Struct, frozen=True):
    words: Words
    sums: Tip | None = None


def fact_lines(facts: Iterable[Fact], *, with_sums: bool = False) -> Iterator[Words]:
    for fact in facts:
        yield styled(fact.words, tip=fact.sums)
        if with_sums and fact.sums:
            yield from (styled(["· ", line], "dim") for line in fact.sums())
