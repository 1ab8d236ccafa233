from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from game.city.blueprint import Blueprint, BuildingKind
from game.city.generator import generate
from game.city.streets import Network
from game.engine.streams import Stream
from tests.sunset.scenario import conversions, shipped

KINDS = {
    "home": BuildingKind(name="Home", size="medium"),
    "hut": BuildingKind(name="Hut", size="small", names=["A", "B", "C"]),
    "tower": BuildingKind(name="Tower", size="large", at_least=1, at_most=1),
}


def blueprint(width, height, bridges, blocked=0, districts=1):
    district = {"name": "Town", "buildings": {"hut": 1, "tower": 5}}
    return Blueprint(
        width=width,
        height=height,
        bridges=[bridges],
        blocked_streets=blocked,
        districts={str(number): district for number in range(districts)},
        home="home",
    )


@cache
def shipped_cities():
    return [generate(shipped().city, shipped().buildings, Stream(seed)) for seed in range(25)]


def test_after_sunsets_city_has_at_least_50_buildings_all_reachable():
    for layout, blocked, sites, _ in map(astuple, shipped_cities()):
        assert len(sites) >= 50
        assert Network(layout, blocked).distances(layout.home).keys() == sites.keys()


def test_a_city_follows_its_blueprint():
    plan, kinds = shipped().city, shipped().buildings
    for layout, blocked, sites, _ in map(astuple, shipped_cities()):
        counts, near = Counter(site.kind for site in sites.values()), Network(layout, blocked)
        assert (layout.width, layout.height, len(blocked)) == (plan.width, plan.height, plan.blocked_streets)
        assert len(set(layout.bridges)) in plan.bridges
        assert not set(blocked) & set(layout.crossings())
        assert sites[layout.home].kind == plan.home
        assert {site.district for site in sites.values()} == plan.districts.keys()
        assert all(kind.at_least <= counts[name] <= (kind.at_most or 99) for name, kind in kinds.items())
        assert set(plan.near_home) <= {sites[lot].kind for lot in near.spread([layout.home], plan.near)}


def test_every_kind_of_building_turns_up_and_no_two_cities_are_alike():
    cities = [tuple(site.kind for site in city.sites.values()) for city in shipped_cities()]
    built_later = {*shipped().landmark_of_building, *conversions()}
    assert set().union(*cities) == shipped().buildings.keys() - built_later
    assert len(set(cities)) == len(cities)


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(
    st.integers(3, 8),
    st.integers(3, 8),
    st.integers(0, 3),
    st.integers(0, 40),
    st.integers(1, 12),
    st.integers(),
)
def test_any_small_blueprint_makes_a_connected_city(width, height, bridges, blocked, districts, seed):
    plan = blueprint(width, height, bridges, blocked, districts)
    city = generate(plan, KINDS, Stream(seed))
    assert city == generate(plan, KINDS, Stream(seed))
    assert len(city.sites) == plan.building_count()
    assert Network(city.layout, city.blocked).distances(city.layout.home).keys() == city.sites.keys()
    assert [site.kind for site in city.sites.values()].count("tower") == 1


@pytest.mark.parametrize("bridges", [0, 60])
def test_the_largest_blueprint(bridges):
    city = generate(blueprint(60, 60, bridges, blocked=3), KINDS, Stream("huge"))
    assert len(city.sites) == (3540 if bridges else 3600)
    assert Network(city.layout, city.blocked).connected()


def test_each_name_is_used_before_any_is_used_again():
    sites = generate(blueprint(3, 3, 0), KINDS, Stream("names")).sites.values()
    assert sorted(Counter(site.name for site in sites if site.kind == "hut").values()) == [2, 2, 3]
