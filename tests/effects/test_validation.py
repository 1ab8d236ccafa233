"""What `check` says of a trigger, an action or a `when` that could not work."""

import pytest

from game.cli.campaigns import CAMPAIGNS
from game.content.errors.faults import ContentError
from game.content.loader import load
from tests.modding.helpers import write_mod

HEAL = '[{ do = "health", who = "user" }]'


def loaded(folder, line):
    campaign = line.partition(".")[0]
    mod = write_mod(folder, "Mine", f"# The line is the second.\n{line}\n")
    return load([mod]).section(campaign, CAMPAIGNS[campaign].model)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("sunset.perks.bait.after.fight_win = []", "did you mean `fight_won`?"),
        ("frost.items.parka.after.down = []", "did you mean `dawn`?"),
        ("sunset.enemies.brute.after.capture = []", "`capture` never happens to one of the `enemies`"),
        (f"sunset.enemies.brute.after.dusk = {HEAL}", "There is no `user` here"),
        (f"sunset.buildings.house.after.dawn = {HEAL}", "There is no `user` here"),
        (f"sunset.perks.bait.after.death = {HEAL}", "There is no `user` here"),
        ('sunset.buildings.house.when = [{ of = "health" }]', "There is no `user` here"),
        ('sunset.perks.bait.after.kill = [{ do = "noise", where = "target" }]', "There is no `target` here"),
        ('sunset.perks.bait.after.kill = [{ do = "become", id = "brute" }]', "`become` makes no sense here"),
        ('sunset.enemies.brute.after.death = [{ do = "become", id = "walker" }]', "makes no sense here"),
        ('sunset.perks.bait.after.dawn = [{ do = "ap", who = "user" }]', "`ap` makes no sense here"),
        ('sunset.perks.bait.after.kill = [{ do = "health" }]', "needs a `who`"),
        (
            'sunset.perks.bait.actions.go = { name = "Go", effects = [{ do = "nose" }] }',
            "did you mean `noise`?",
        ),
        ('sunset.perks.bait = { when = [{ of = "day" }], grants.rations = 5 }', "cannot depend on a `when`"),
    ],
)
def test_it_is_one_fault_with_its_file_and_line(tmp_path, line, said):
    with pytest.raises(ContentError) as caught:
        loaded(tmp_path, line)
    [fault] = caught.value.faults
    assert (fault.file, fault.line) == ("Mine/a.toml", 2)
    assert said in str(fault)


@pytest.mark.parametrize(
    ("owner", "item", "enemy"),
    [("sunset.perks.bait", "bat", "brute"), ("frost.items.parka", "parka", "wolf")],
)
def test_either_campaign_takes_both_of_two_synonyms(tmp_path, owner, item, enemy):
    names = {"gear": item, "item": item, "spawn": enemy, "enemy": enemy}
    effects = ", ".join(f'{{ do = "{do}", id = "{name}" }}' for do, name in names.items())
    when = f'{{ of = "owns", id = "{item}" }}, {{ of = "has", id = "{item}" }}'
    content = loaded(tmp_path, f"{owner} = {{ when = [{when}], after.dawn = [{effects}] }}")
    written = content.owners[owner.partition(".")[2]]
    assert [it.do for it in written.after["dawn"]] == ["item", "item", "spawn", "spawn"]
    assert [it.name for it in written.when] == ["has", "has"]
