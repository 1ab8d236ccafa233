"""After an attack of several waves, this shows the building as it was left, and what each wave did."""

from collections.abc import Sequence

from game.engine.commands import Event
from game.sunset.events import BarricadeFell
from game.ui.animation import Animation
from game.ui.art.defence_picture import Defender
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import NoticeScreen
from game.ui.screens.sunset.city.map_picture import figure
from game.ui.screens.sunset.night.wall_picture import building_picture
from game.ui.screens.sunset.night.wave_words import casualty_lines, wave_lines
from game.ui.screens.sunset.night.waves import Wave, at_a_wall, waves_of
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, shortened
from game.ui.widgets.buttons import key_bar
from game.ui.widgets.panel import heading
from game.ui.widgets.scroll import ScrollingText

_MOST_PICTURE = 24  # rows


class Aftermath(NoticeScreen):
    def __init__(self, session: SunsetSession, waves: Sequence[Wave]) -> None:
        self.session, self.waves, self.lot = session, waves, waves[0].lot
        self._columns = [ScrollingText() for _ in waves]
        super().__init__(session, self._columns[-1])
        self._breaking: Animation | None = None

    def prepare(self) -> None:
        super().prepare()
        self._breaking = self._breaking or self.app.animate(self.session.tuning.seconds.wave)

    def draw(self, canvas: Canvas) -> None:
        session, tr = self.session, self.app.tr
        canvas.hotspot(click=self.dismiss, hover=list)
        body = key_bar(canvas, self.buttons())
        fell = any(wave.had(BarricadeFell) for wave in self.waves)
        verdict = tr("The wall has fallen") if fell else tr("The wall has held")
        title = body.take(1)
        title.fill("bad" if fell else "good")
        words = Span(f"{tr.upper(verdict)} · {session.words.place(self.lot).text}", "background", True)
        title.print(0, 0, shortened(words, title.width), align="centre")
        self._draw_picture(body.take(min(_MOST_PICTURE, body.rows_left * 2 // 3)))
        width = body.width // len(self.waves)
        for index, (wave, text) in enumerate(zip(self.waves, self._columns, strict=True)):
            column = body.region(index * width, body.row, width, body.rows_left)
            heading(column, tr("Wave {wave}", wave=wave.number))
            lines: list[Words] = [tr("{count} came.", count=len(wave.came))]
            lines += [*wave_lines(session, wave), *casualty_lines(session, wave)]
            text.draw(column.take(column.rows_left).split_x(2)[1], lines, 2)

    def _draw_picture(self, canvas: Canvas) -> None:
        session, lot, hit = self.session, self.session.view.lots[self.lot], self.waves[-1].blows
        unseen = 1 - self._breaking.progress if self._breaking else 1
        wall = (hit.barricade + hit.damage * unseen) if hit else lot.held.barricade if lot.held else 0
        fought = (who for wave in self.waves for who in wave.workers if who in session.view.survivors)
        people = tuple(Defender(figure(session, who), "yard") for who in dict.fromkeys(fought) if lot.held)
        packs = tuple(pack.enemies for pack in lot.packs)
        picture = building_picture(canvas, session, self.lot, self.waves, wall, defenders=people, packs=packs)
        canvas.picture(0, 0, session.painter.defence(picture))


def aftermath(session: SunsetSession, since_dusk: Sequence[Event]) -> list[Aftermath]:
    """Returns the page of the night's largest attack in waves upon a wall, if there was one."""
    attacks = [it for it in waves_of(since_dusk).values() if it[0].waves > 1 and at_a_wall(it)]
    attacks.sort(key=lambda waves: -sum(len(wave.came) for wave in waves))
    return [Aftermath(session, waves) for waves in attacks[:1]]
