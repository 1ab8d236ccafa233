"""Gives each command a short label: what is done, and in brackets, what is held for it."""

from game.city.cheats import Cheat
from game.content.text import N_
from game.engine.commands import Command
from game.frost.actions.answer import Answer
from game.frost.actions.attack import Attack
from game.frost.actions.barter import Haggle, Leave, Swap
from game.frost.actions.choose import Choose, Postpone
from game.frost.actions.craft import Craft
from game.frost.actions.create_survivor import CreateSurvivor, RollSurvivor
from game.frost.actions.depart import Depart
from game.frost.actions.dismiss import Dismiss
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.explore import Explore
from game.frost.actions.flee import Flee
from game.frost.actions.haul import Haul, PutDown
from game.frost.actions.heal import Heal
from game.frost.actions.investigate import Investigate
from game.frost.actions.invite import Invite
from game.frost.actions.knock import Knock
from game.frost.actions.learn import Learn
from game.frost.actions.light_fire import LightFire
from game.frost.actions.mend import Mend
from game.frost.actions.move import Move
from game.frost.actions.outwit import Outwit
from game.frost.actions.pay_toll import PayToll
from game.frost.actions.reroll import Accept, Reroll
from game.frost.actions.resign import Resign
from game.frost.actions.rest import Rest
from game.frost.actions.take_blow import TakeBlow
from game.frost.actions.talk import Talk
from game.frost.actions.train import Train
from game.frost.actions.use_item import UseItem
from game.frost.view import FightQuestion, SceneQuestion
from game.ui.narration.cheats import cheat_label
from game.ui.narration.frost.game_lexicon import GameLexicon
from game.ui.narration.lists import commas
from game.ui.spans import Line

_LABELS: dict[type[Command], str] = {
    Explore: N_("Explore"),
    Rest: N_("Take a rest"),
    Invite: N_("Ask to come along"),
    Knock: N_("Knock at the door"),
    Answer: N_("See what can be done"),
    Haggle: N_("Barter"),
    Leave: N_("End the barter"),
    PutDown: N_("Put down the load"),
    Attack: N_("Strike"),
    Outwit: N_("Outwit it"),
    Talk: N_("Talk them down"),
    PayToll: N_("Buy them off"),
    Postpone: N_("Not now"),
    Accept: N_("Accept the dice"),
    EndTurn: N_("End the turn"),
    Resign: N_("Give up"),
    RollSurvivor: N_("Roll a survivor"),
}


def label(words: GameLexicon, command: Command) -> Line:
    hands: tuple[str, ...] | None = getattr(command, "hands", None)
    if hands is None:
        return action_label(words, command)
    held = commas([words.item(each) for each in hands]) or words.say("bare hands")
    return words.say("{deed} ({held})", deed=action_label(words, command), held=held)


def action_label(words: GameLexicon, command: Command) -> Line:
    return (
        _map_label(words, command)
        or _people_label(words, command)
        or _goods_label(words, command)
        or _answer_label(words, command)
        or words.say(_LABELS[type(command)])
    )


def _map_label(words: GameLexicon, command: Command) -> Line | None:
    view = words.view
    match command:
        case Move(to=to) if to in view.map.ways.neighbours[view.lot] and view.map.over_ice(view.lot, to):
            return words.say("Cross the ice to {place}", place=words.place(to))
        case Move(to=to):
            return words.say("Walk to {place}", place=words.place(to))
        case Flee(to=to):
            return words.say("Flee to {place}", place=words.place(to))
        case Investigate(story=story):
            return words.say("Look into “{story}”", story=words.story(story))
        case EndTurn() if view.exposure.night:
            return words.say("Go to sleep")
        case Cheat():
            return cheat_label(words.tr, command)
    return None


def _people_label(words: GameLexicon, command: Command) -> Line | None:
    match command:
        case Heal(who=who):
            return words.say("Heal yourself" if words.is_you(who) else "Heal {who}", who=words.person(who))
        case TakeBlow(who=who):
            return words.say(
                "Take the blow" if words.is_you(who) else "{who} takes the blow", who=words.person(who)
            )
        case Dismiss(who=who):
            return words.say("Send {who} away", who=words.person(who))
        case Depart(passengers=who):
            return words.say("Drive away with {who}" if who else "Drive away alone", who=words.people(who))
        case Train(skill=skill):
            return words.say("Train {skill}", skill=words.skill(skill))
        case Learn(ability=ability):
            return words.say("Learn {ability}", ability=words.ability(ability))
        case CreateSurvivor(name=name):
            return words.say("Begin as {name}", name=name)
        case RollSurvivor(backstory=str(past)):
            return words.say("Roll a survivor: {past}", past=words.backstory(past))
    return None


def _goods_label(words: GameLexicon, command: Command) -> Line | None:
    match command:
        case LightFire(burning=burning):
            return words.say("Light a fire with Wood" if burning == "wood" else "Light a fire with Fuel")
        case Craft(recipe=name):
            recipe = words.content.recipes.get(name)
            return words.say(
                "Craft: {item}", item=words.goods({recipe.makes: recipe.count}) if recipe else name
            )
        case UseItem(item=item):
            use = words.content.items[item].use if item in words.content.items else None
            return words.say(
                "{item}: {use}", item=words.item(item), use=words.tr(use.text if use else N_("no use"))
            )
        case Mend(item=item):
            return words.say("Mend: {item}", item=words.item(item))
        case Haul(item=item):
            return words.say("Haul: {item}", item=words.item(item))
        case Swap(give=give, take=take):
            return words.say("Get {take} for {give}", take=words.goods(take), give=words.goods(give))
    return None


def _answer_label(words: GameLexicon, command: Command) -> Line | None:
    match command, words.view.question:
        case Reroll(source=source, dice=dice), _:
            return words.say(
                "Reroll {count} {count:die|dice}: {source}", count=len(dice), source=words.source(source)
            )
        case Choose(choice=choice), SceneQuestion(scene, cast) if found := words.choice(scene, choice):
            return words.scene_text(found.text, cast, words.view.lot)
        case Attack(hands=hands), _ if any(
            "ammo" in item.burns for name in hands or () if (item := words.content.items.get(name))
        ):
            return words.say("Shoot")
        case Outwit(), FightQuestion(foe) if trick := words.move_of(words.view.foes[foe]).trick:
            return words.say(trick.text)
        case Choose(), _:
            return words.say("Make a choice in a scene")
    return None
