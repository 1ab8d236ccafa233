"""Lists the campaigns. Each is imported when asked for, so that a command loads no more than it uses."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

from game.cli.lazy_mapping import LazyMapping
from game.content.model import Table
from game.content.text import Catalogue
from game.engine.game import Game
from game.engine.run import Run
from game.storage.campaign import Campaign

if TYPE_CHECKING:
    from game.ui.narration.narrator import Narrator
    from game.ui.screens.common.launcher import Frontend


class CampaignModules(Protocol):
    def rules(self) -> tuple[type[Game[Any, Any]], type[Table]]: ...

    def narrator(self, tr: Catalogue, run: Run[Any, Any]) -> "Narrator": ...

    def frontend(self) -> "Frontend": ...


class _Sunset:
    def rules(self) -> tuple[type[Game[Any, Any]], type[Table]]:
        from game.sunset.campaign import Sunset
        from game.sunset.validate_content import CheckedContent

        return Sunset, CheckedContent

    def narrator(self, tr: Catalogue, run: Run[Any, Any]) -> "Narrator":
        from game.ui.narration.sunset import SunsetNarrator

        return SunsetNarrator.of(tr, run)

    def frontend(self) -> "Frontend":
        from game.ui.screens.sunset.frontend import SunsetFrontend

        return SunsetFrontend()


class _Frost:
    def rules(self) -> tuple[type[Game[Any, Any]], type[Table]]:
        from game.frost.campaign import Frost
        from game.frost.validate_content import CheckedContent

        return Frost, CheckedContent

    def narrator(self, tr: Catalogue, run: Run[Any, Any]) -> "Narrator":
        from game.ui.narration.frost import FrostNarrator

        return FrostNarrator.of(tr, run)

    def frontend(self) -> "Frontend":
        from game.ui.screens.frost.frontend import FrostFrontend

        return FrostFrontend()


CAMPAIGN_MODULES: Mapping[str, CampaignModules] = {"sunset": _Sunset(), "frost": _Frost()}
"""Each is keyed by the name of its content section. The first is the default."""


def _narrate_log(run: Run[Any, Any]) -> None:
    assert run.journal
    narrator = CAMPAIGN_MODULES[run.game.setup.campaign].narrator(Catalogue(), run)
    for entry in run.journal.log:
        narrator.event(entry.event)


CAMPAIGNS: Mapping[str, Campaign] = LazyMapping(
    CAMPAIGN_MODULES, lambda name: Campaign(*CAMPAIGN_MODULES[name].rules(), _narrate_log)
)
FRONTENDS: Mapping[str, "Frontend"] = LazyMapping(
    CAMPAIGN_MODULES, lambda name: CAMPAIGN_MODULES[name].frontend()
)
