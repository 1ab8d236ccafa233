"""Opens a bare window, or the game with the arguments that follow. It prints a line at the first frame."""

import runpy
import sys

import tcod.sdl.render


def bare() -> None:
    import esper  # noqa: F401 - the baseline pays for this import, as the game does

    tileset = tcod.tileset.Tileset(10, 20)
    with tcod.context.new(tileset=tileset, sdl_window_flags=tcod.context.SDL_WINDOW_FULLSCREEN) as context:
        context.present(context.new_console())
        print("shown", flush=True)
        while not any(isinstance(event, tcod.event.Quit) for event in tcod.event.wait()):
            pass


def game() -> None:
    present = tcod.sdl.render.Renderer.present

    def first_present(renderer: tcod.sdl.render.Renderer) -> None:
        tcod.sdl.render.Renderer.present = present
        present(renderer)
        print("shown", flush=True)

    tcod.sdl.render.Renderer.present = first_present
    runpy.run_path("run.py", run_name="__main__")


if __name__ == "__main__":
    {"bare": bare, "game": game}[sys.argv.pop(1)]()
