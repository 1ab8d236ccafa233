"""The shipped content with one thing changed, and a short game played on it."""

import re
from collections import defaultdict
from copy import deepcopy
from functools import cache
from typing import NamedTuple, get_args

from game.bots.random_play import RandomBot
from game.bots.registry import BOTS
from game.city.cheats import Cheat, CheatKind
from game.cli.campaigns import CAMPAIGN_MODULES, CAMPAIGNS
from game.cli.sections import SECTIONS
from game.content.errors.problems import format_key
from game.content.loader import Library, load
from game.content.merge import merge_tables
from game.content.model import walk
from game.content.text import Catalogue
from game.engine.codec import decoder, restore
from game.engine.commands import Command, Refusal, Setup
from game.engine.run import PlayerApi, Run
from game.engine.streams import Stream
from game.paths import EXAMPLE_MODS
from game.storage.save_store import SaveStore
from game.ui.app import App
from game.ui.screens.common.startup import new_launcher
from game.ui.screens.common.title import TitleScreen
from tools.headless.driver import Driver

GAMES = {name: campaign.game for name, campaign in CAMPAIGNS.items()}
NUMBERS = (0, 1, -1, 100, 1000, -1000, 10_000)
REMOVED = object()
ID = re.compile(r"[a-z_0-9]+")

CHOSEN = {"starts": "start", "cities": "city", "omens": "omen"}
KINDS = {
    "sunset": (
        *(*CHOSEN, "levels", "projects", "factions", "landmarks", "calls", "bonds", "resources", "endings"),
    ),
    "frost": ("cities", "omens", "levels", "crises", "households", "resources", "endings"),
}
"""However few mutants are tried, one is of each of these."""
SOONER = {
    "projects": {"projects": {"at": [1]}},
    "factions": {"factions": {"arrive": [1, 2], "scene_every": 1}},
    "calls": {"calls": {"first_day": 1}},
    "landmarks": {"landmarks": {"count": 1, "distance": [1, 1]}},
    "crises": {"crises": {"days": [1, 16], "chance": 100}},
    "households": {},
}


@cache
def shipped():
    """Returns the game with a mod that has its own resource and endings, but leaves the defaults alone."""
    modded = load([EXAMPLE_MODS / "gannet_light"])
    own = modded.unmodded["sunset"]
    in_order = {kind: own[kind] | modded.tables["sunset"][kind] for kind in CHOSEN}
    tables = {**modded.tables, "sunset": modded.tables["sunset"] | in_order}
    return Library(tables, documents=modded.documents)


class Mutant(NamedTuple):
    section: str
    key: tuple
    value: object

    def __str__(self):
        return (
            f"{self.section}.{format_key(self.key)} = {'(removed)' if self.value is REMOVED else self.value}"
        )

    def library(self):
        """Raises `ContentError`, as `check` would."""
        library = shipped()
        own = parent = deepcopy(library.tables[self.section])
        for part in self.key[:-1]:
            parent = parent[part]
        if self.value is REMOVED:
            del parent[self.key[-1]]
        else:
            parent[self.key[-1]] = self.value
        tables = {**library.tables, self.section: own}
        changed = Library(tables, documents=library.documents, unmodded=library.tables)
        for name in (self.section, *GAMES) if self.section == "art" else (self.section,):
            changed.section(name, SECTIONS[name])
        return changed


@cache
def fields(section):
    """Groups every value by its field, so that one rule weighs as much as all the scenes."""
    library, groups = shipped(), defaultdict(list)
    parsed = dict(walk(library.section(section, SECTIONS[section])))
    for key, value in walk(library.tables[section]):
        if key:
            loose = [isinstance(parsed.get(key[:at]), dict | list) for at in range(len(key))]
            shape = tuple("*" if any_name else part for part, any_name in zip(key, loose, strict=True))
            word = parsed.get(key[:-1])
            groups[
                key[0] in KINDS.get(section, ()) and key[0],
                shape[-3:],
                getattr(word, "do", None),
                getattr(word, "of", None),
            ].append((key, value))
    return list(groups.values())


def changes(value, fellows, stream):
    """Extremes, removal, emptiness, and the ids of others."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [*NUMBERS, REMOVED]
    if isinstance(value, list):
        return [[], value[:1], value * 3, value[::-1], REMOVED]
    if isinstance(value, dict):
        return [{}, dict(list(value.items())[:1]), dict(reversed(value.items())), REMOVED]
    if ID.fullmatch(value):
        return [stream.pick(fellows)[1], stream.pick(fellows)[1], REMOVED]
    return [stream.pick(("", "{count}", "{place}"))]


def mutants(section, seed):
    """Makes every kind of change to every field, in a seeded order."""
    stream, found = Stream(seed, "mutants"), []
    for fellows in fields(section):
        key, value = stream.pick(fellows)
        found += [Mutant(section, key, new) for new in changes(value, fellows, stream) if new != value]
    found = stream.shuffled(found)
    # A name or a sentence changes nothing in play, so the first of each kind is something else.
    telling = [it for it in found if it.value not in ("", "{count}", "{place}")]
    firsts = [next(it for it in telling if it.key[0] == kind) for kind in KINDS.get(section, ())]
    return firsts + [it for it in found if it not in firsts]


def setup_for(mutant, content, seed):
    """Returns a setup that has the changed difficulty, start, city, omen or level."""
    kind, name, *_ = (*mutant.key, "")
    is_there = name in getattr(content, kind, ()) if kind in (*CHOSEN, "difficulties", "levels") else False
    chosen = {CHOSEN[kind]: name} if is_there and kind in CHOSEN else {}
    if mutant.section == "sunset" and kind in ("resources", "endings"):
        chosen = {"start": "lifeboat_crew", "city": "gannet"}
    level = len(content.levels) if kind == "levels" else 0
    difficulty = name if is_there and kind == "difficulties" else list(content.difficulties)[-1]
    return Setup(mutant.section, seed, difficulty, developer=True, level=level, **chosen)


def brought_forward(content, kind, name):
    """Puts the changed entry under every id of its kind, and brings that kind into the first days."""
    if kind not in SOONER or name not in getattr(content, kind):
        return content
    rules = type(content.rules).model_validate(merge_tables(content.rules.model_dump(), SOONER[kind]))
    fields = {field: getattr(content, field) for field in type(content).model_fields}
    entry = getattr(content, kind)[name]
    return type(content).model_construct(
        **fields | {"rules": rules, kind: dict.fromkeys(fields[kind], entry)}
    )


def play(mutant, library, seed, commands, bot="random"):
    """Plays a short game, with cheats to bring in what was changed, and returns the run."""
    campaign, (kind, name, *_) = mutant.section, (*mutant.key, "")
    content = library.section(campaign, SECTIONS[campaign])
    content, setup = brought_forward(content, kind, name), setup_for(mutant, content, seed)
    run = Run.start(GAMES[campaign], setup, content, recorded=False)
    player = (RandomBot if bot == "random" else BOTS[campaign][bot])(PlayerApi(run), seed)
    cheats = [Cheat(favour, str(name)) for favour in get_args(CheatKind)]
    for number in range(commands):
        if run.outcome:
            break
        legal = [each for each in cheats if number % 15 == 0 and not isinstance(run.plan(each), Refusal)]
        command = legal[0] if legal else player.choose()
        CAMPAIGN_MODULES[campaign].narrator(Catalogue(), run).label(command)
        events = run.do(command).events
        narrator = CAMPAIGN_MODULES[campaign].narrator(Catalogue(), run)
        for event in events:
            narrator.event(event)
    restore(GAMES[campaign], setup, content, run.state, suspect=True)  # Its save must load, too.
    return run


def show(campaign, library, folder, commands):
    """Draws the title, the help, a short game and its ending."""
    player = Driver(app := App(library, folder, language="en", reduced_motion=True))
    launcher = new_launcher(
        SaveStore(folder, library, CAMPAIGNS), {campaign: CAMPAIGN_MODULES[campaign].frontend()}
    )

    def look(*actions):
        for action in actions:
            app.frame()
            app.perform(action)
            app.refresh()
        assert player.text

    try:
        app.push(TitleScreen(app, launcher))
        look("help", *["down"] * 25, "back")
        game = launcher.store.start(Setup(campaign, "1", next(iter(launcher.cover(campaign).difficulties))))
        launcher.enter(app, game)
        bot = RandomBot(PlayerApi(game.run), "1")
        while not game.run.outcome:
            look()
            is_over = len(game.run.journal.moves) >= commands and not game.run.game.decision
            game.do(decoder(Command, GAMES[campaign])(b'{"do": "resign"}') if is_over else bot.choose())
            launcher.reopen(app)
        look(*["next"] * 5)
    finally:
        app.close()
