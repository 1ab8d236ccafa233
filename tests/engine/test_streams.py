from collections import Counter

import pytest

from game.engine.commands import canonical_seed
from game.engine.streams import Stream, Streams


def test_the_numbers_are_the_same_on_every_machine():
    stream = Stream("seed", "dice")
    assert [stream.die(10) for _ in range(10)] == [9, 4, 6, 10, 9, 1, 7, 2, 8, 5]
    assert Stream("закат", "city").shuffled(range(8)) == [5, 7, 6, 1, 0, 3, 2, 4]


def test_the_mixing_is_splitmix64():
    stream = Stream()
    stream._key = 0
    assert [stream.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_stream_resumes_from_its_count():
    streams = Streams("seed")
    for _ in range(7):
        streams["dice"].die(6)
    assert streams.drawn() == {"dice": 7}
    assert Streams("seed", {"dice": 7})["dice"].below(10**9) == streams["dice"].below(10**9)


def test_drawing_from_one_stream_leaves_the_others_alone():
    busy, idle = Streams("seed"), Streams("seed")
    busy["dice"].die(10)
    assert busy["night"].below(10**9) == idle["night"].below(10**9) != idle["loot"].below(10**9)


def test_a_fixed_stream_starts_afresh_and_is_not_saved():
    streams = Streams("seed")
    assert streams.fixed("lot", 3).below(10**9) == streams.fixed("lot", 3).below(10**9)
    assert streams.fixed("lot", 3).below(10**9) != streams.fixed("lot", 4).below(10**9)
    assert streams.drawn() == {}


def test_the_dice_are_fair():
    stream = Stream("fair")
    faces = Counter(stream.die(10) for _ in range(10_000))
    assert sorted(faces) == list(range(1, 11))
    assert all(900 < count < 1100 for count in faces.values())
    assert 2350 < sum(stream.percent(25) for _ in range(10_000)) < 2650
    assert len({tuple(stream.shuffled("abc")) for _ in range(100)}) == 6


def test_the_ends_of_every_range():
    stream = Stream("ends")
    assert {stream.between(-1, 1) for _ in range(100)} == {-1, 0, 1}
    assert not any(stream.percent(0) for _ in range(100)) and all(stream.percent(100) for _ in range(100))
    assert {stream.weighted({"never": 0, "rare": 1, "often": 5}) for _ in range(100)} == {"rare", "often"}
    with pytest.raises(ValueError, match="every weight is 0"):
        stream.weighted({"never": 0})


def test_case_spaces_and_composition_do_not_matter_in_a_seed():
    assert canonical_seed("  CAFE\u0301 ") == canonical_seed("caf\u00e9")
