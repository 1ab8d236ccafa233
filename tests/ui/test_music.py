from concurrent.futures import Future
from types import SimpleNamespace

import numpy as np
import pytest

from game.city.clock import Phase
from game.content.errors.faults import ContentError
from game.content.loader import Library
from game.ui.screens.sunset.music import piece_for
from game.ui.sound.music_mixer import FADE_SECONDS, PIECES_KEPT, MusicMixer
from game.ui.sound.music_synth import FULL_SCALE, synthesise_piece
from game.ui.sound.notation import read_voice
from game.ui.sound.score import Music
from game.ui.sound.synth import RATE
from tools.headless import frost, sunset
from tools.headless.driver import library
from tools.headless.launch import at_title
from tools.music import seam

MUSIC = library().section("music", Music)
FADE = round(FADE_SECONDS * RATE)


def piece(notes="A4:4", **fields):
    return {"tempo": 240, "form": ["a"], "passages": {"a": {"sine": notes}}} | fields


def music_of(instrument=None, **pieces):
    instruments = {"sine": {"partials": [1], "reverb": 0} | (instrument or {})}
    return Library({"music": {"instruments": instruments, "pieces": pieces}}).section("music", Music)


def test_notes_chords_rests_ties_and_loudness_are_read():
    voice = read_voice("C4 p F#4+Bb4:.5 A4 | ~:2 | r:1/3 r C1 r:1 |", 2)
    assert voice.bars == 3
    assert [(it.pitches, it.start, it.length, it.loudness) for it in voice.chords] == [
        ([60], 0, 1, 1),
        ([66, 70], 1, 0.5, 0.5),
        ([69], 1.5, 2.5, 0.5),
        ([24], pytest.approx(4 + 2 / 3), 1 / 3, 0.5),
    ]


def test_a_short_line_repeats_and_passages_follow_the_form():
    passages = {"a": {"sine": "C4:4 | D4", "other": "E4:4"}, "b": {"sine": "r:2 G4"}}
    tables = {"instruments": {name: {"partials": [1]} for name in ("sine", "other")}}
    tables["pieces"] = {"it": piece(form=["b", "a"], passages=passages)}
    notes = Library({"music": tables}).section("music", Music).pieces["it"].notes()
    assert sorted((note.start, note.pitch) for note in notes) == [
        (0.5, 67),
        (1, 60),
        (1, 64),
        (2, 62),
        (2, 64),
    ]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        (piece("A4:4 | H4"), "In bar 2, `H4` is not a note"),
        (piece("A4:0 A4:4"), "`A4:0` is not a note"),
        (piece("A4:4/0"), "`A4:4/0` is not a note"),
        (piece("A9:4"), "`A9:4` is not a note"),
        (piece("A4:4 | A4:3.5"), "bar 2 add up to 3.5, and must add up to 4"),
        (piece(""), "bar 1 add up to 0"),
        (piece("A4 r ~ ~"), "`~` has no note before it"),
        (piece("+".join(["A4"] * 7)), "more notes than 6"),
        (piece(form=["aa"]), "did you mean `a`"),
        (piece(passages={"a": {"sin": "r:4"}}), "did you mean `sine`"),
        (piece(passages={"a": {"sine": "r:4|r|r", "b": "r:4|r"}}), "Its bars (2) must equal"),
        (piece("r:4" + "|r" * 300), "at most 300 seconds"),
        (piece("A4:4" + "|~" * 30), "at most 30 seconds"),
        (piece("A4:.04" + " A4" * 99, form=["a"] * 31), "at most 3000 notes"),
        (piece("A4+B4+C4+D4:.2" + " A4+B4+C4+D4" * 19, form=["a"] * 32), "at most 2500 seconds together"),
    ],
)
def test_a_faulty_piece_is_explained(fields, said):
    with pytest.raises(ContentError) as raised:
        music_of({"release": 1}, it=fields)
    assert said in str(raised.value)


def test_ratios_must_match_the_partials():
    with pytest.raises(ContentError, match="one ratio for each partial"):
        music_of({"ratios": [1, 2]})


def test_every_piece_lasts_a_minute_and_leaves_room_for_an_effect_and_an_ambience():
    asked_for = {"title", "day", "evening", "night", "horde", "won", "lost", "frost", "frost_night"}
    assert MUSIC.pieces.keys() == asked_for
    loudest = sum(max(it["level"] for it in kind.values()) for kind in library().tables["sounds"].values())
    for each in MUSIC.pieces.values():
        assert each.seconds >= 60
        assert each.level + loudest <= 1


def test_a_note_sounds_at_its_pitch_time_and_place():
    music = music_of({"pan": -1, "release": 0.01}, it=piece("r:2 A4:1 r"))
    left, right = synthesise_piece(music.pieces["it"], music.instruments).T
    assert np.abs(np.fft.rfft(left)).argmax() == 440
    assert not left[: RATE // 2].any()
    assert not right.any()


@pytest.mark.parametrize("instrument", MUSIC.instruments)
def test_a_loop_peaks_at_its_level_and_has_no_seam_while_a_note_rings_across_it(instrument):
    music = music_of(library().tables["music"]["instruments"][instrument], it=piece("r:3.9 D3+A4:.1"))
    loop = synthesise_piece(music.pieces["it"], music.instruments)
    assert np.abs(loop).max() == pytest.approx(0.3 * FULL_SCALE, abs=1)
    assert loop[0].any()
    assert seam(loop) < 1.5


def test_the_measure_of_a_seam_finds_one():
    assert seam(1000 * np.sin(np.arange(RATE) * 2 * np.pi * 220.25 / RATE)[:, np.newaxis]) > 10


class Worker:
    """Gives loops that hold one value a second, so that a sample tells its gain and its position."""

    def __init__(self):
        self.jobs = []

    def submit(self, *job):
        self.jobs.append(Future())
        return self.jobs[-1]

    def finish(self, left=0, right=0):
        seconds = np.arange(20 * RATE) // RATE + 1
        self.jobs[-1].set_result(np.outer(seconds, [left, right]).astype(np.int16))


def playing_on_the_left(**pieces):
    worker = Worker()
    mixer = MusicMixer(music_of(**pieces), worker)
    assert mixer.mix("a", 10) is None
    worker.finish(left=1000)
    mixer.mix("a", 3 * RATE)
    return mixer, worker


def test_a_piece_plays_on_until_the_next_is_ready_and_then_they_cross_at_even_power():
    mixer, worker = playing_on_the_left(a=piece(), b=piece())
    assert np.allclose(mixer.mix("b", RATE) * FULL_SCALE, [4000, 0])
    worker.finish(right=1000)
    seconds = np.arange(FADE) // RATE + 1
    gains = mixer.mix("b", FADE) * FULL_SCALE / 1000 / np.stack([seconds + 4, seconds], axis=1)
    assert np.allclose(gains[[0, -1]], [[1, 0], [0, 1]], atol=1e-3)
    assert np.allclose((gains**2).sum(axis=1), 1, atol=1e-3)
    assert np.abs(np.diff(gains, axis=0)).max() < 1e-3


@pytest.mark.parametrize(("resumes", "second"), [(True, 9), (False, 3)])
def test_a_piece_goes_on_from_where_it_faded_unless_it_says_not(resumes, second):
    mixer, worker = playing_on_the_left(a=piece(resumes=resumes))
    mixer.mix("missing", 3 * RATE)
    assert mixer.mix(None, 10) is None
    assert round(mixer.mix("a", 3 * RATE)[-1, 0] * FULL_SCALE / 1000) == second
    assert len(worker.jobs) == 1


def test_only_a_few_pieces_are_kept_and_never_at_the_cost_of_the_one_that_sounds():
    mixer, worker = playing_on_the_left(**dict.fromkeys("abcdef", piece()))
    for name in "bcdef":
        assert mixer.mix(name, 10).any()
    assert sum(not job.cancelled() for job in worker.jobs) == PIECES_KEPT


def wanted(player):
    player.app.refresh()
    player.app.frame()
    return player.app.sound.piece


def test_the_title_has_its_piece(tmp_path):
    assert wanted(at_title(tmp_path)) == "title"


@pytest.mark.parametrize(("campaign", "first"), [(sunset, "day"), (frost, "frost")])
def test_the_piece_follows_the_run_under_any_popup(tmp_path, campaign, first):
    player = campaign.in_game(tmp_path)
    session = player.app.stack[0].session
    session.pause()
    assert wanted(player) == first
    session.playthrough.do(session.resignation)
    assert wanted(player) == "lost"
    session.run.game.outcome = "any other"
    assert session.music() == "won"


def test_after_sunset_follows_the_time_of_day_and_tonights_horde():
    def pieces(roused=False, **attack):
        known = {"day": 7, "roused": roused, "attacks": [SimpleNamespace(**attack)]}
        return [piece_for(SimpleNamespace(phase=phase, **known)) for phase in Phase]

    calm, stormy = ["day", "day", "evening", "night"], ["day", "day", "horde", "horde"]
    assert pieces(night=7, horde=False) == pieces(night=8, horde=True) == calm
    assert pieces(night=7, horde=True) == pieces(roused=True, night=7, horde=False) == stormy
