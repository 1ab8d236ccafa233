"""A command's label says what is done and, after a colon, by whom."""

from msgspec.structs import replace

from game.city.cheats import Cheat
from game.content.text import N_
from game.engine.commands import Command
from game.sunset.actions.act import Act
from game.sunset.actions.answer import Answer
from game.sunset.actions.choose import Choose
from game.sunset.actions.create_companion import CreateCompanion
from game.sunset.actions.create_leader import CreateLeader, RollLeader
from game.sunset.actions.defend import Defend
from game.sunset.actions.fight import Fight
from game.sunset.actions.former_order import FormerOrder
from game.sunset.actions.give import Give
from game.sunset.actions.lure import Lure
from game.sunset.actions.mount import Mount
from game.sunset.actions.open_street import OpenStreet
from game.sunset.actions.operate import Operate
from game.sunset.actions.pick_project import PickProject
from game.sunset.actions.post import Post
from game.sunset.actions.promote import Promote
from game.sunset.actions.push import Push
from game.sunset.actions.raise_cap import RaiseCap
from game.sunset.actions.repair import Repair
from game.sunset.actions.restore_at_dawn import RestoreAtDawn
from game.sunset.actions.search import Search
from game.sunset.actions.unlock import Unlock
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.take import Take
from game.sunset.content.projects import PROJECTS
from game.sunset.view import GearView
from game.ui.narration.cheats import cheat_label
from game.ui.narration.sunset.events.calls import call_name
from game.ui.narration.sunset.events.describe import ACTION_WORDS
from game.ui.narration.sunset.lexicon import Lexicon
from game.ui.narration.sunset.packs import jobs_line, pack_name, packs_in_sight, push_line, push_name
from game.ui.narration.sunset.triggers import owner_name
from game.ui.spans import Line, joined, styled

_SIZES = {"draw_out": N_("Fight a third"), "engage": N_("Fight two thirds"), "storm": N_("Fight them all")}


def actors_of(command: Command) -> tuple[int, ...]:
    who: int | tuple[int, ...] = getattr(command, "who", ())
    return (who,) if isinstance(who, int) else who


def label(words: Lexicon, command: Command) -> Line:
    return done_by(words, action_label(words, command), words.names(actors_of(command)))


def done_by(words: Lexicon, deed: Line, who: Line) -> Line:
    return words.say("{deed}: {who}", deed=deed, who=who) if who else deed


def action_label(words: Lexicon, command: Command) -> Line:
    match command:
        case Fight():
            return _with_weapons(words, _fight(words, command.packs), command.shooters, command.throwers)
        case FormerOrder():
            return _former_order(words, command)
        case Lure():
            return _lure(words, command)
        case Push():
            return _pushes(words, command)
        case Defend():
            return _defence(words, command)
        case Give() | Repair() | UseItem() | Mount():
            return _with_gear(words, command)
        case Answer(lot=lot) if call := words.view.call_at(lot):
            return words.say("Answer “{call}”", call=call_name(words, call.kind))
        case Act(target=None):
            return [words.action(command.owner, command.action)]
        case Act(target=int(lot)):
            return words.say(
                "{use} at {place}", use=words.action(command.owner, command.action), place=words.place(lot)
            )
        case Promote(skill=skill, perk=None):
            return words.say("Take a level of {skill}", skill=words.skill(skill))
        case Promote(perk=str(perk)):
            return words.say(
                "Take the perk {perk}", perk=words.perk(perk) if perk in words.content.perks else perk
            )
        case Take(lot=lot, least_odds=odds, clean=clean):
            return words.say(
                "Take {place}, at {odds}% or better with no push"
                if clean
                else "Take {place}, at {odds}% or better with pushes",
                place=words.place(lot),
                odds=odds,
            )
        case CreateLeader(name=name):
            return words.say("Begin as {name}", name=name)
        case CreateCompanion(name=name):
            return words.say("Add a companion: {name}", name=name)
        case RaiseCap(resource=resource):
            return words.say("Carry more: {resource}", resource=words.resource(resource))
        case Post():
            return _posts_label(words, command)
        case PickProject(project=None):
            return words.say("Take no project")
        case PickProject(project=str(project)):
            named = owner_name(words.tr, words.content, PROJECTS + project)
            return words.say("Begin the project {project}", project=named)
        case Cheat():
            return cheat_label(words.tr, command)
        case Choose(choice=choice):
            return _choice(words, choice)
    place = words.place(getattr(command, "to", getattr(command, "lot", -1)))
    return words.say(_english(command), place=place, patient=words.person(getattr(command, "patient", -1)))


def _english(command: Command) -> str:
    match command:
        case Search(keep_on=keep_on):
            return N_("Search to the end") if keep_on else N_("Search")
        case RestoreAtDawn(on=on):
            return N_("Repair weapons at dawn") if on else N_("Stop repairing weapons at dawn")
        case RollLeader(whole_group=True):
            return N_("Roll a Leader, and make the companions")
        case Unlock(force=force):
            return N_("Force the door") if force else N_("Pick the lock")
        case OpenStreet(clear=clear):
            return N_("Clear the street to {place}") if clear else N_("Find a detour to {place}")
        case Operate(powered=powered):
            return N_("Operate on {patient} under power") if powered else N_("Operate on {patient}")
    return ACTION_WORDS[type(command)].label


def _fight(words: Lexicon, packs: tuple[int, ...]) -> Line:
    if not packs:
        return words.say("Fight the smallest pack")
    return words.say("Fight {packs}", packs=joined(" + ", [pack_name(words, pack) for pack in packs]))


def _former_order(words: Lexicon, command: FormerOrder) -> Line:
    if command.size:
        deed = _with_weapons(words, words.say(_SIZES[command.size]), command.shooters, command.throwers)
    elif command.to is not None:
        deed = words.say("Lure the dead to {place}", place=words.place(command.to))
    else:
        deed = words.say(
            "Lure attackers from {place}", place=words.place(-1 if command.lot is None else command.lot)
        )
    return done_by(words, deed, words.names(command.by))


def _lure(words: Lexicon, command: Lure) -> Line:
    lot, _ = packs_in_sight(words.view).get(command.pack, (-1, None))
    pack, place = pack_name(words, command.pack), words.place(lot)
    if command.to is None:
        return words.say("Split {pack} at {place}", pack=pack, place=place)
    return words.say("Lure {pack} from {place} to {to}", pack=pack, place=place, to=words.place(command.to))


def _pushes(words: Lexicon, command: Push) -> Line:
    if not command.pushes:
        return words.say("Do not push, and lose the fight")
    fight = words.view.question.fight if words.view.question else None
    offered = {(it.who, it.kind): push_line(words, it) for it in fight.odds.reserve.options} if fight else {}
    parts = [
        words.say(
            "{who}: {push}", who=words.person(who), push=offered.get((who, kind)) or push_name(words, kind)
        )
        for who, kind in command.pushes
    ]
    return words.say("Push. {pushes}", pushes=joined("; ", parts))


def _defence(words: Lexicon, command: Defend) -> Line:
    if command.leave:
        return words.say("Leave the building to its barricade")
    return jobs_line(words, command.jobs) or words.say("Stay behind the barricade")


def _with_weapons(words: Lexicon, fight: Line, shooters: tuple[int, ...], throwers: tuple[int, ...]) -> Line:
    roles = [
        words.say(english, who=words.people(who, None), count=len(who))
        for english, who in (
            (N_("{who} {count:shoots|shoot}"), shooters),
            (N_("{who} {count:throws|throw}"), throwers),
        )
        if who
    ]
    return words.say("{fight} ({roles})", fight=fight, roles=joined("; ", roles)) if roles else fight


def _with_gear(words: Lexicon, command: Give | Repair | UseItem | Mount) -> Line:
    view = words.view
    loose = view.gear_at_hand(command.who).get(command.gear) if command.who in view.survivors else None
    guns = (gun for lot in view.held if (held := view.lots[lot].held) for gun in held.guns)
    piece = loose or next((gun for gun in guns if gun.id == command.gear), None)
    gear = _gear_with_durability(words, piece) if piece else words.say("missing gear", "dim")
    match command:
        case Give(stow=stow):
            return words.say("Stow {gear}" if stow else "Take {gear}", gear=gear)
        case Repair(fully=False) if piece and piece.jammed and piece.durability:
            return words.say("Unjam {gear}", gear=_gear_with_durability(words, replace(piece, jammed=False)))
        case Repair(fully=fully):
            return words.say("Repair {gear}" if fully else "Repair {gear} for one fight", gear=gear)
        case Mount():
            return words.say("Take down {gear}" if piece and not loose else "Mount {gear}", gear=gear)
    item = words.content.items.get(piece.kind) if piece else None
    use = words.say(item.use.verb) if item and item.use else words.say("Use {gear}", gear=gear)
    if command.target is None:
        return use
    return words.say("{use} at {place}", use=use, place=words.place(command.target))


def _gear_with_durability(words: Lexicon, piece: GearView) -> Line:
    name, whole = words.gear(piece), words.content.gear[piece.kind].durability
    if piece.durability == whole and not piece.jammed:
        return [name]
    line = words.say(
        "{gear} {left}/{whole}, jammed" if piece.jammed else "{gear} {left}/{whole}",
        gear=name,
        left=piece.durability,
        whole=whole,
    )
    return styled(line, tip=name.tip)


def _posts_label(words: Lexicon, command: Post) -> Line:
    posts, walls = dict(command.posts), []
    for attack in words.view.attacks:
        inside = [who for who, lot in posts.items() if lot == attack.target]
        if attack.night == words.view.day and inside:
            jobs = [job for job in command.jobs if job.who in inside]
            waiting = [who for who in inside if all(job.who != who for job in jobs)]
            parts = [jobs_line(words, jobs)] if jobs else []
            if waiting:
                parts.append(
                    words.say("{who} {count:waits|wait}", who=words.people(waiting, None), count=len(waiting))
                )
            walls.append(
                words.say("{place} ({who})", place=words.place(attack.target), who=joined("; ", parts))
            )
    return words.say("Defend {walls}", walls=joined(", ", walls)) if walls else words.say("Post no defenders")


def _choice(words: Lexicon, choice: str) -> Line:
    question = words.view.question
    choices = words.content.scenes[question.scene].choices if question and question.scene else {}
    if question is None or question.lot is None or choice not in choices:
        return words.say("Make a choice in a scene")
    return words.scene_text(choices[choice].text, question.cast, question.lot)
