from game.engine.commands import Command, CommonRefusalReason, Refusal
from game.engine.memo import cached_per_state
from game.sunset.actions.walk import Walk
from game.sunset.preview import Preview
from tests.sunset.scenario import Scenario


def counting_command():
    """Returns a game, a command whose plan repeats a cached call, that function, and a list of its runs."""
    game, worked_out = Scenario("[shelter] .").game, []

    @cached_per_state
    def question(game, numbers, *, extra=0):
        worked_out.append(sum(numbers) + extra)

    class Ask(Command, frozen=True):
        def plan(self, game):
            question(game, (1, 2)), question(game, (1, 2)), question(game, (1, 2), extra=1)
            raise Refusal(CommonRefusalReason.NOT_ASKED)

    return game, Ask(), question, worked_out


def test_an_answer_lasts_for_one_plan_and_no_longer():
    game, ask, question, worked_out = counting_command()
    game.plan(ask), game.plan(ask)
    question(game, (1, 2)), question(game, (1, 2))
    assert worked_out == [3, 4, 3, 4, 3, 3]


def test_a_run_shares_one_memo_until_a_command_is_given_or_taken_back():
    scenario, worked_out = Scenario("[shelter] [house]"), []
    walk = Walk((scenario.person().id,), 1)
    run, question = scenario.run, cached_per_state(lambda game: worked_out.append(game.turn))
    for change in (lambda: None, lambda: run.do(walk), run.undo):
        change()
        for _ in range(2):
            with run.read_only():
                question(run.game)
    assert len(worked_out) == 3


def test_plans_may_share_a_memo():
    (game, ask, _, worked_out), memo = counting_command(), {}
    game.plan(ask, memo), game.plan(ask, memo)
    assert worked_out == [3, 4]


def test_an_equal_command_gets_the_same_plan_even_if_it_cannot_be_hashed():
    class Pack(Command, frozen=True):
        goods: dict

        def plan(self, game):
            return Preview(steps=())

    scenario = Scenario("[shelter] .")
    walker, run = scenario.person(), scenario.run
    assert run.plan(Walk((walker.id,), 1)) is run.plan(Walk((walker.id,), 1))
    assert run.plan(Pack({"food": 1})) is run.plan(Pack({"food": 1})) is not run.plan(Pack({"food": 2}))
