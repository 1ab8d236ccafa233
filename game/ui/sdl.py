"""This holds every raw call to SDL, for what tcod does not wrap or wraps with a fault."""

import enum
from collections.abc import Iterator
from typing import Any

import tcod.event
from tcod.cffi import ffi, lib
from tcod.event import KeySym, Modifier, MouseButton, Point, Scancode
from tcod.sdl.audio import AudioStream
from tcod.sdl.video import Window


class SystemEvent(enum.Enum):
    """A system event is a change that the system made to the window or the keyboard."""

    WINDOW_CHANGED = enum.auto()
    TEXTURES_LOST = enum.auto()
    ENTERED_FULL_SCREEN = enum.auto()
    LEFT_FULL_SCREEN = enum.auto()
    LAYOUT_CHANGED = enum.auto()


Event = tcod.event.Event | SystemEvent


def wait_for_events(seconds: float) -> list[Event]:
    """Returns the pending events, after waiting up to `seconds` for the first.

    `tcod.event.wait` raises on a sixth mouse button, cuts text at 32 bytes and has no class for a reset.
    """
    lib.SDL_WaitEventTimeout(ffi.NULL, int(seconds * 1000))
    raw = ffi.new("SDL_Event*")
    events: list[Event] = []
    while lib.SDL_PollEvent(raw):
        events += _convert(raw)
    return events


def _convert(raw: Any) -> Iterator[Event]:
    """Yields the event if it is of a kind that the game uses."""
    match raw.type:
        case lib.SDL_EVENT_QUIT:
            yield tcod.event.Quit()
        case lib.SDL_EVENT_KEY_DOWN | lib.SDL_EVENT_KEY_UP:
            kind = tcod.event.KeyDown if raw.type == lib.SDL_EVENT_KEY_DOWN else tcod.event.KeyUp
            key = raw.key
            yield kind(
                scancode=Scancode(key.scancode), sym=KeySym(key.key), mod=Modifier(key.mod), repeat=key.repeat
            )
        case lib.SDL_EVENT_TEXT_INPUT:
            yield tcod.event.TextInput(text=_text(raw.text.text))
        case lib.SDL_EVENT_MOUSE_MOTION:
            yield tcod.event.MouseMotion(position=Point(raw.motion.x, raw.motion.y))
        case lib.SDL_EVENT_MOUSE_BUTTON_DOWN if raw.button.button in (MouseButton.LEFT, MouseButton.RIGHT):
            position = Point(raw.button.x, raw.button.y)
            yield tcod.event.MouseButtonDown(position=position, button=MouseButton(raw.button.button))
        case lib.SDL_EVENT_MOUSE_WHEEL:
            wheel = raw.wheel
            position = Point(wheel.mouse_x, wheel.mouse_y)
            yield tcod.event.MouseWheel(x=0, y=wheel.integer_y, flipped=False, position=position)
        case lib.SDL_EVENT_WINDOW_MOUSE_LEAVE:
            yield tcod.event.WindowEvent(type="WindowLeave", window_id=raw.window.windowID, data=(0, 0))
        case lib.SDL_EVENT_WINDOW_ENTER_FULLSCREEN:
            yield SystemEvent.ENTERED_FULL_SCREEN
        case lib.SDL_EVENT_WINDOW_LEAVE_FULLSCREEN:
            yield SystemEvent.LEFT_FULL_SCREEN
        case lib.SDL_EVENT_RENDER_TARGETS_RESET | lib.SDL_EVENT_RENDER_DEVICE_RESET:
            yield SystemEvent.TEXTURES_LOST
        case lib.SDL_EVENT_KEYMAP_CHANGED:
            yield SystemEvent.LAYOUT_CHANGED
        case other if lib.SDL_EVENT_WINDOW_FIRST <= other <= lib.SDL_EVENT_WINDOW_LAST:
            yield SystemEvent.WINDOW_CHANGED


def start_video() -> str:
    """Starts SDL's video and returns the name of its driver. Raises RuntimeError if there is none."""
    if not lib.SDL_InitSubSystem(lib.SDL_INIT_VIDEO):
        raise RuntimeError(_text(lib.SDL_GetError()))
    return video_driver()


def stop_video() -> None:
    lib.SDL_QuitSubSystem(lib.SDL_INIT_VIDEO)


def video_driver() -> str:
    """Returns the name of the video driver, or "" before video has started."""
    return _text(lib.SDL_GetCurrentVideoDriver())


def desktop_size() -> tuple[int, int]:
    """Returns the size of the main display without its task bars, or zeros if that is unknown."""
    bounds = ffi.new("SDL_Rect*")
    lib.SDL_GetDisplayUsableBounds(lib.SDL_GetPrimaryDisplay(), bounds)
    return bounds.w, bounds.h


def hide_window(window: Window) -> None:
    lib.SDL_HideWindow(window.p)


def show_error(title: str, text: str) -> None:
    """Shows a message box until it is closed. It needs no window, and does nothing with no display."""
    message = text.encode(errors="replace")
    lib.SDL_ShowSimpleMessageBox(lib.SDL_MESSAGEBOX_ERROR, title.encode(), message, ffi.NULL)


def typed_character(scancode: Scancode, modifier: Modifier) -> str:
    """Returns what the key types under the current layout, or "" if it types nothing by itself."""
    code = lib.SDL_GetKeyFromScancode(scancode, modifier, False)
    return chr(code) if ord(" ") < code < 0x110000 else ""


def preferred_languages() -> list[str]:
    count = ffi.new("int*")
    locales = lib.SDL_GetPreferredLocales(count)
    languages = [_text(locales[index].language) for index in range(count[0])]
    lib.SDL_free(locales)
    return languages


def get_clipboard() -> str:
    return _text(ffi.gc(lib.SDL_GetClipboardText(), lib.SDL_free))


def set_clipboard(text: str) -> None:
    lib.SDL_SetClipboardText(text.encode(errors="replace"))


def clear_audio(stream: AudioStream) -> None:
    lib.SDL_ClearAudioStream(stream._stream_p)


def _text(pointer: Any) -> str:
    return str(ffi.string(pointer), errors="replace") if pointer else ""
