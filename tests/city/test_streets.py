"""These tests use this map, on which ~ is the river and = the bridge.

0  1  ~  3
4  5  =  7
8  9  ~  11
"""

from game.city.clock import Clock, Phase
from game.city.paths import Routes
from game.city.streets import Layout, Network

LAYOUT = Layout(4, 3, river=2, bridges=(1,), home=4)


def test_neighbours_share_a_street_and_the_river_is_crossed_only_at_a_bridge():
    network = Network(LAYOUT)
    assert LAYOUT.lots() == [0, 1, 3, 4, 5, 7, 8, 9, 11]
    assert (network.neighbours[1], network.neighbours[5]) == ([0, 5], [1, 4, 7, 9])
    assert network.path(1, 3) == [5, 7, 3]
    assert [lot for lot in LAYOUT.lots() if not LAYOUT.on_edge(lot)] == [5]


def test_a_closed_street_is_walked_round():
    assert Network(LAYOUT, closed=[(0, 1)]).distances(0)[1] == 3
    assert not Network(LAYOUT, closed=[(5, 7)]).connected()


def test_an_extra_street_is_open_even_where_the_street_is_closed():
    assert Network(LAYOUT, extra=[(1, 3)]).distances(1)[3] == 1
    assert Network(LAYOUT, closed=[(0, 1)], extra=[(0, 1)]).distances(0)[1] == 1


def test_spreading_stops_at_its_reach_and_at_lots_that_cannot_be_passed():
    network = Network(LAYOUT)
    assert network.spread([0, 11], reach=1) == {0: 0, 11: 0, 1: 1, 4: 1, 7: 1}
    assert network.spread([0], through=lambda lot: lot == 4) == {0: 0, 1: 1, 4: 1, 5: 2, 8: 2}
    assert network.path(0, 5, through=lambda lot: lot != 1) == [4, 5]


def test_the_cheapest_route_may_be_the_longer():
    moves, prices = {0: [4, 1], 1: [2], 2: [3], 3: [], 4: [3]}, {1: 2, 2: 2, 3: 2, 4: 10}
    assert Routes(0, moves.get, prices.get).to(3) == [1, 2, 3]
    assert Routes(0, moves.get, (prices | {4: 3}).get).to(3) == [4, 3]
    assert Routes(0, moves.get, prices.get).to(0) == []
    routes = Routes(0, moves.get, prices.get)
    assert [routes.to(goal) for goal in (1, 3, 2)] == [[1], [1, 2, 3], [1, 2]]
    assert Routes(3, moves.get, prices.get).to(0) is None


def test_a_day_has_three_turns_and_a_night():
    days = [(Clock(turn).day, Clock(turn).phase) for turn in range(4)]
    assert days == [(1, Phase.MORNING), (1, Phase.AFTERNOON), (1, Phase.EVENING), (2, Phase.MORNING)]
    assert (Clock(2, dark=True).day, Clock(2, dark=True).phase) == (1, Phase.NIGHT)
