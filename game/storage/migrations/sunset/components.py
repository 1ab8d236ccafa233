"""Lays out the people, the buildings and the group of a format 1 state as format 2 has them."""

from game.storage.migrations.state import State


def split_off_positions(state: State) -> None:
    for component in ("Building", "Member", "Waiting", "Car"):
        for entity, fields in state.rows(component):
            state.add(entity, "Position", lot=fields.pop("lot"))
    for entity, fate in state.rows("Fate"):
        state.add(entity, "Position", lot=fate["lot"])


def split_off_statuses(state: State) -> None:
    for entity, body in state.rows("Body"):
        if level := body.pop("infection"):
            state.add(entity, "Infected", level=level)
        if days := body.pop("hunger"):
            state.add(entity, "Hungry", days=days)
        done = body.pop("surgery_done")
        if kind := body.pop("surgery"):
            state.add(entity, "InSurgery", kind=kind, done=done)
    for entity, member in state.rows("Member"):
        if task := member.pop("task"):
            state.add(entity, "Task", **task)
        if (lot := member.pop("dusk_lot")) is not None:
            state.add(entity, "Posted", from_lot=lot)


def remember_momentum(state: State) -> None:
    """Moves the use of Momentum in this turn to where every `once_per` is kept."""
    story, clock = state.only("Story"), state.only("Clock")
    moments = {step.get("moment") for step in state.agenda}
    # Between the clock's tick and the next turn's start, `spent` is still the last turn's.
    is_stale = "turn_start" in moments and "tick" not in moments
    used = []
    for entity, member in state.rows("Member"):
        if "momentum" in member["spent"]:
            member["spent"].remove("momentum")
            used.append(f"stats.momentum/assault_won/{entity}")
    story["cooldowns"] = {} if is_stale else dict.fromkeys(sorted(used), clock["turn"] + 1)


def allow_ammo(state: State) -> None:
    """Keeps the terms of each Take order: it may fire any Ammo that there is, and its odds count no push."""
    stores = [state.only("Group")["stock"], *(member["pack"] for _, member in state.rows("Member"))]
    ammo = sum(store["resources"].get("ammo", 0) for store in stores)
    tasks = [task for _, task in state.rows("Task")]
    tasks += [station["task"] for step in state.agenda for station in step.get("stations", ())]
    for task in tasks:
        if task["kind"] == "take":
            task.update(ammo=ammo, clean=True)


def leave_stock_in_last_building(state: State) -> None:
    """Puts the stock where it can be fetched. To hold no building at dawn used to end the game."""
    if state.rows("Held") or state.outcome:
        return
    group = state.only("Group")
    pile = max((building for _, building in state.rows("Building")), key=lambda it: it["fell_on"])["pile"]
    for resource, amount in group["stock"]["resources"].items():
        pile["resources"][resource] = pile["resources"].get(resource, 0) + amount
    pile["gear"] += group["stock"]["gear"]
    group["stock"] = {"resources": {}, "gear": []}
