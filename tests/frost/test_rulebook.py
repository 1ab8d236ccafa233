from tests.frost.rulebook import PAGE, refreshed


def test_the_rulebook_quotes_todays_numbers():
    page = PAGE.read_text("utf-8")
    assert page == refreshed(page), "run: python -m tests.frost.rulebook"


def test_a_wrong_number_would_be_noticed():
    page = refreshed(PAGE.read_text("utf-8"))
    assert refreshed(page.replace("| Survivors in one fight | ", "| Survivors in one fight | 9")) == page
    assert refreshed(page.replace("| Walker | d10", "| Walker | d12")) == page
