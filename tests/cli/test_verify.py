import pytest

from tests.storage.runs import sample
from tools.headless.files import document, written

EDITS = {
    "seed": (lambda it: it.update(seed="2"), "seed"),
    "difficulty": (lambda it: it.update(difficulty="nightmare"), "no such difficulty"),
    "command": (lambda it: it["commands"][1].update(command={"do": "resign"}), "Command 2 differs"),
    "unknown command": (lambda it: it["commands"][1].update(command={"do": "win"}), "Command 2 differs"),
    "dropped command": (lambda it: it["commands"].pop(), "`turns`"),
    "hash": (lambda it: it["commands"][1].update(hash="0" * 16), "Command 2 differs"),
    "odds": (lambda it: it["commands"][0].update(chance=0.123), "Command 1 differs"),
    "time": (lambda it: it["commands"][0].update(ms=5), "Command 2 differs"),
    "total time": (lambda it: it.update(ms=1), "`ms`"),
    "outcome": (lambda it: it.update(outcome="held"), "`outcome`"),
    "turns": (lambda it: it.update(turns=1), "`turns`"),
    "tally": (lambda it: it["tally"].update(days=99), "`tally`"),
    "facts": (lambda it: it.update(facts={"helped": 6}), "`facts`"),
    "turned": (lambda it: it.update(turned={"name": "Rita", "gender": "female"}), "`turned`"),
    "log": (lambda it: it["log"][-1]["event"].update(hero=1), "log"),
    "longer log": (lambda it: it["log"].append(it["log"][-1]), "`log`"),
    "snapshot": (lambda it: it["snapshots"][-1]["state"].update(next_id=1), "snapshot"),
    "more snapshots": (lambda it: it["snapshots"].append(it["snapshots"][0]), "`snapshots`"),
    "state": (lambda it: it["state"].update(next_id=1), "`state`"),
    "rules": (lambda it: it.update(rules_version=0), "rules version 0"),
    "content": (lambda it: it.update(fingerprint="0"), "other content"),
    "content changed midway": (lambda it: it.update(altered=True), "middle of the run"),
}


def test_a_true_replay_holds_even_when_reformatted(cli, campaign, tmp_path):
    saved = document(sample(campaign))
    for content in (sample(campaign), saved):
        result = cli("verify", written(tmp_path / "replay", content), "--json")
        assert result.status == 0
        assert result.replies[0].items() >= {"valid": True, "turns": 4, "hash": saved["hash"]}.items()
    assert cli("verify", tmp_path / "replay").out.startswith("The replay holds.")


@pytest.mark.parametrize("kind", EDITS)
def test_an_edited_replay_does_not_hold(cli, campaign, tmp_path, kind):
    edit, reason = EDITS[kind]
    edit(saved := document(sample(campaign)))
    result = cli("verify", written(tmp_path / "replay", saved), "--json")
    assert (result.status, result.replies[0]["valid"]) == (1, False)
    assert reason in result.replies[0]["reason"]


def test_an_unreadable_replay_is_another_status(cli, tmp_path):
    for path in (tmp_path / "missing", tmp_path, written(tmp_path / "empty", b"")):
        result = cli("verify", path, "--json")
        assert (result.status, result.replies[0]["valid"]) == (2, False)
        assert result.err.startswith(f"after-sunset: {path.name}: ")
