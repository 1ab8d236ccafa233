"""Reads scenes for the tests of both campaigns."""


def effects_of(scene):
    """Returns the effects of every outcome of every choice."""
    outcomes = [outcome for choice in scene.choices.values() for outcome in (choice.passed, choice.failed)]
    return [effect for outcome in outcomes if outcome for effect in outcome.effects]
