import gc
from functools import lru_cache

from game.content.translation.reader import Translation

# Hundreds of tests load the same .po files afresh. What is read depends on the arguments alone.
Translation.read = lru_cache(maxsize=64)(Translation.read)


def pytest_collection_finish():
    """Spares the collector from going through the loaded content and the tests again and again."""
    gc.freeze()
    gc.set_threshold(50_000)
