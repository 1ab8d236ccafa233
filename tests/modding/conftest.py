from tests.cli.conftest import cli, home

__all__ = ["cli", "home"]
