"""Decides which fights fill the screen, and follows one through a command's events."""

from msgspec.structs import replace

from game.engine.commands import Event
from game.frost import events as ev
from game.frost.actions.attack import Attack, BestWeapon, EnemyStruck
from game.frost.preview import Preview
from game.frost.view import BlowQuestion, FightQuestion, RerollQuestion, View
from game.ui.screens.frost.fight.picture import Tableau
from game.ui.screens.frost.session import FrostSession


def is_fighting(view: View) -> bool:
    if isinstance(view.question, RerollQuestion):
        return view.question.test.purpose in ("horror", "attack", "dodge", "flee", "talk", "outwit")
    return isinstance(view.question, FightQuestion | BlowQuestion)


def is_sure(session: FrostSession) -> bool:
    """Returns whether the best attack is all but certain to end the open fight."""
    plan = session.plan(Attack())
    odds = plan.round if isinstance(plan, Preview) else None
    return odds is not None and odds.ends * 100 >= session.tuning.fights.sure


def weapon_for(session: FrostSession, attack: Attack) -> str | None:
    plan = session.plan(attack)
    if isinstance(plan, Preview) and plan.test:
        return next(iter(plan.test.hands), None)
    return session.run.ask(BestWeapon())


def open_fight(session: FrostSession, earlier: Tableau | None = None) -> Tableau | None:
    """Returns the fight that is open, if it is in doubt. One that was on the stage `earlier` stays there."""
    view = session.view
    enemy = next((enemy for enemy in view.foes.values() if enemy.lot == view.lot), None)
    if isinstance(view.question, FightQuestion | BlowQuestion):
        enemy = view.foes[view.question.foe]
    if not (enemy and is_fighting(view)) or (not earlier and is_sure(session)):
        return None
    weapon = earlier.weapon if earlier else weapon_for(session, session.with_chosen_hands(Attack()))
    if isinstance(view.question, RerollQuestion) and view.question.test.purpose == "attack":
        weapon = next(iter(view.question.test.hands), None)
    return Tableau(enemy.kind, enemy.health, view.lot, (view.you, *view.allies), weapon)


def after(session: FrostSession, tableau: Tableau | None, event: Event) -> Tableau | None:
    """Returns the stage as an event finds and changes it, or None if the event belongs on the map."""
    if isinstance(event, ev.FightBegan):
        tableau = open_fight(session)
    elif not tableau or isinstance(tableau.event, ev.FightEnded):
        return None
    elif isinstance(event, EnemyStruck):
        tableau = replace(tableau, health=event.health)
    elif isinstance(event, ev.DiceRolled) and event.test.purpose == "attack":
        tableau = replace(tableau, weapon=next(iter(event.test.hands), None))
    return replace(tableau, event=event) if tableau else None
