"""Opens a save store, and reads and writes its files as plain JSON."""

import gzip
import json

from game.cli.campaigns import CAMPAIGNS
from game.content.text import Catalogue
from game.storage.save_store import SaveStore
from tools.headless.driver import library


def store_in(folder, content=None):
    """Returns a save store whose notices gather in `.told`."""
    told = []
    store = SaveStore(folder, content or library(), CAMPAIGNS, lambda it: told.append(it.worded(Catalogue())))
    store.told = told
    return store


def document(data):
    return json.loads(gzip.decompress(data))


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    data = content if isinstance(content, bytes) else gzip.compress(json.dumps(content).encode(), 1)
    path.write_bytes(data)
    return path
