from tests.frost.rulebook import PAGE, with_current_numbers


def test_the_rulebook_quotes_todays_numbers():
    page = PAGE.read_text("utf-8")
    assert page == with_current_numbers(page), "run: python -m tests.frost.rulebook"


def test_a_wrong_number_would_be_noticed():
    page = with_current_numbers(PAGE.read_text("utf-8"))
    assert (
        with_current_numbers(page.replace("| Survivors in one fight | ", "| Survivors in one fight | 9"))
        == page
    )
    assert with_current_numbers(page.replace("| Walker | d10", "| Walker | d12")) == page
