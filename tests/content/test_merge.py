from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.errors.problems import InvalidContent
from game.content.merge import merge_tables, merge_with_problems

BAT = {"power": 2, "tags": ["blunt", "quiet"], "loot": {"nail": 1}}


@pytest.mark.parametrize(
    ("change", "result"),
    [
        ({"power": 3}, BAT | {"power": 3}),
        ({"loot": {"tape": 2}}, BAT | {"loot": {"nail": 1, "tape": 2}}),
        ({"loot": {"replace": True, "tape": 2}}, BAT | {"loot": {"tape": 2}}),
        ({"tags": ["loud"]}, BAT | {"tags": ["loud"]}),
        ({"tags": {"add": ["long"], "remove": ["blunt"]}}, BAT | {"tags": ["quiet", "long"]}),
        ({"uses": {"add": ["doors"]}}, BAT | {"uses": ["doors"]}),
        ({"tags": {"remove": True}}, {"power": 2, "loot": {"nail": 1}}),
    ],
)
def test_changes_to_an_entry(change, result):
    assert merge_tables({"bat": BAT}, {"bat": change}) == {"bat": result}


def test_an_entry_is_removed():
    assert merge_tables({"bat": BAT, "axe": BAT}, {"bat": {"remove": True}}) == {"axe": BAT}


def test_removing_a_table_from_a_list_removes_every_item_that_has_its_fields():
    base = {"loot": [{"item": "bat", "weight": 1}, {"item": "axe", "weight": 1}]}
    assert merge_tables(base, {"loot": {"remove": [{"item": "bat"}]}}) == {
        "loot": [{"item": "axe", "weight": 1}]
    }


def test_copies_chain_in_any_order_and_keep_their_places():
    over = {"c": {"copy_from": "b", "power": 9}, "b": {"copy_from": "bat", "tags": {"add": ["long"]}}}
    result = merge_tables({"bat": BAT}, over)
    assert list(result) == ["bat", "c", "b"]
    assert result["c"] == BAT | {"power": 9, "tags": ["blunt", "quiet", "long"]}


def test_a_copy_sees_changes_made_beside_it():
    assert (
        merge_tables({"bat": BAT}, {"club": {"copy_from": "bat"}, "bat": {"power": 7}})["club"]["power"] == 7
    )


def test_a_long_chain_of_copies_does_not_overflow_the_stack():
    over = {f"w{number}": {"copy_from": f"w{number + 1}"} for number in range(3000)}
    assert merge_tables({"w3000": BAT}, over)["w0"] == BAT


@pytest.mark.parametrize("table", ["difficulties", "omens"])
def test_list_edits_in_the_rules_of_an_entry_add_up_and_are_kept_for_later(table):
    def entry(**start):
        return {"sunset": {table: {"hard": {"rules": {"start": start}}}}}

    once = merge_tables(entry(cars=1), entry(gear={"add": ["bat"]}))
    assert merge_tables(once, entry(gear={"add": ["axe"]})) == entry(cars=1, gear={"add": ["bat", "axe"]})


def test_edits_in_a_new_table_are_kept_to_be_laid_over_something_later():
    loaded = merge_tables({}, {"rules": BAT, "hard": {"tags": {"remove": ["quiet"]}}})
    assert merge_tables(loaded["rules"], loaded["hard"])["tags"] == ["blunt"]


@pytest.mark.parametrize(
    ("over", "complaint"),
    [
        ({"a": {"copy_from": "b"}, "b": {"copy_from": "a"}}, "b.copy_from: .* circle: a > b > a"),
        ({"bat": {"copy_from": "bat"}}, "circle: bat > bat"),
        ({"a": {"copy_from": "batt"}}, "a.copy_from: .* did you mean `bat`"),
        ({"a": {"copy_from": 3}}, "id of another entry"),
        ({"batt": {"remove": True}}, "did you mean `bat`"),
        ({"bat": {"tags": {"remove": ["quite"]}}}, "did you mean `quiet`"),
        ({"bat": {"tags": {"add": "loud"}}}, "bat.tags: This is a list"),
    ],
)
def test_a_bad_change_is_refused_with_the_cause(over, complaint):
    with pytest.raises(InvalidContent, match=complaint):
        merge_tables({"bat": BAT}, over)


def test_copies_of_copies_cannot_fill_the_memory(monkeypatch):
    monkeypatch.setattr("game.content.merge.MAX_COPIED_VALUES", 5000)
    over = {"leaf": 1}
    for _ in range(20):
        over = {"first": over} | {f"copy{number}": {"copy_from": "first"} for number in range(10)}
    with pytest.raises(InvalidContent, match="Too much is copied"):
        merge_tables({}, over)


NAMES = st.sampled_from(["a", "b", "c", "add", "remove", "replace", "copy_from"])
VALUES = st.recursive(
    st.booleans() | NAMES,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.dictionaries(NAMES, VALUES), st.dictionaries(NAMES, VALUES))
def test_a_merge_never_crashes_or_changes_its_arguments(base, over):
    before = deepcopy((base, over))
    merge_with_problems(base, over)
    assert (base, over) == before
