import gc


def pytest_collection_finish():
    """Spares the collector from going through the loaded content and the tests again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
