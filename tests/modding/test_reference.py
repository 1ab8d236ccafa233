"""The reference and the schemas follow the models."""

import json
import re
from functools import cache

import pytest
import rtoml
from jsonschema import Draft7Validator
from referencing import Registry, Resource

from game.paths import ASSETS, EXAMPLE_MODS
from tests.modding.test_tutorial import blocks
from tools.reference import REFERENCE, ROOT, generated
from tools.schemas import CONTENT, MANIFEST

files = cache(generated)


@cache
def validator(name):
    schemas = {each: json.loads(files()[f"assets/schemas/{each}"]) for each in (CONTENT, MANIFEST)}
    Draft7Validator.check_schema(schemas[name])
    registry = Registry().with_resource(CONTENT, Resource.from_contents(schemas[CONTENT]))
    return Draft7Validator(schemas[name], registry=registry)


@pytest.mark.filterwarnings("error")
def test_nothing_is_stale():
    stale = [name for name, text in files().items() if (ROOT / name).read_text("utf-8") != text]
    assert not stale, "run `python -m tools.reference`"


def test_every_field_is_explained_or_leads_to_a_table():
    unexplained = re.findall(r"^\| (`\w+`) \| [^[\n]*\|  \|$", files()[REFERENCE], re.M)
    assert not unexplained, "give it a docstring, or a comment on its line in assets/"


def test_every_link_into_the_reference_leads_to_a_heading():
    headings = re.findall(r"^#+ (.*)", files()[REFERENCE], re.M)
    anchors = {re.sub(r"[^\w ]", "", each.lower()).replace(" ", "-") for each in headings}
    guides = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/modding*.md"))
    links = re.findall(r"\]\(#(.*?)\)", files()[REFERENCE])
    links += re.findall(r"\]\(modding-reference.md#(.*?)\)", guides)
    assert set(links) - anchors == set()


def test_the_schemas_accept_the_game_the_examples_and_the_tutorial():
    for path in [*ASSETS.rglob("*.toml"), *EXAMPLE_MODS.rglob("*.toml")]:
        text, name = path.read_text("utf-8"), MANIFEST if path.name == "mod.toml" else CONTENT
        assert validator(name).is_valid(rtoml.loads(text)), path
        for named in re.findall(r"\A#:schema (.*)", text):
            assert (path.parent / named).resolve() == ASSETS / "schemas" / name
    for text in blocks("toml"):
        validator(CONTENT).validate(rtoml.loads(text))


@pytest.mark.parametrize(
    ("line", "valid"),
    [
        ("sunset.weapons.bat.remove = true", True),
        ("sunset.weapons.bat.power.remove = true", True),
        ("sunset.buildings.house.gear.knife.remove = true", True),
        ('sunset.rules.start.gear = { add = ["axe"], remove = ["bat"] }', True),
        ("sunset.difficulties.easy.rules.night.sizes = [1]", True),
        ("sunset.weapons.bat.powr = 1", False),
        ("sunset.weapons.bat.noise = 101", False),
        ("sunset.weapons.bat.grants.forceing = 1", False),
        ("sunset.difficulties.easy.rules.nite.sizes = [1]", False),
        ('frost.scenes.a.when = [{ of = "held" }]', False),
    ],
)
def test_the_schema_knows_edits_from_mistakes(line, valid):
    assert validator(CONTENT).is_valid(rtoml.loads(line)) == valid
