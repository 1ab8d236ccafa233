"""A key does what is printed on it, and the screen names it by what is printed on it."""

import json

import pytest
from tcod.event import KeyDown, KeySym, Modifier, Scancode

from game.ui.keyboard import SCANCODES, Layout
from game.ui.screens.common.keys import KeyPrompt, KeysScreen
from tests.ui.layouts import DVORAK, FRENCH, GERMAN, RUSSIAN
from tests.ui.stub_screen import drive_stub

every_keyboard = pytest.mark.parametrize(
    "keyboard", [GERMAN, FRENCH, RUSSIAN, DVORAK], ids=["de", "fr", "ru", "dvorak"]
)
SIGNS = {
    ";": "city.shore", ".": "city.next_place", ",": "city.previous_place", "/": "menus.search",
    "[": "viewer.slower", "]": "viewer.faster", "+": "bigger_text", "=": "bigger_text", "-": "smaller_text",
    "?": "help",
}  # fmt: skip


def player_with(keyboard, folder):
    player = drive_stub(folder)
    player.app.use_layout(Layout(keyboard.typed))
    return player


def action_of(app, event, *groups):
    return app.keymap.action(app.layout.key_name(event), groups)


@every_keyboard
def test_a_sign_does_its_action_and_is_the_label(keyboard, tmp_path):
    app = player_with(keyboard, tmp_path).app
    exceptions = {FRENCH: "-", RUSSIAN: "[];.,/"}.get(keyboard, "")
    for sign in SIGNS.keys() - set(exceptions):
        assert action_of(app, keyboard.event(sign), SIGNS[sign].partition(".")[0]) == SIGNS[sign]
        assert sign in app.keymap.key_labels(SIGNS[sign], app.tr)


@every_keyboard
def test_every_default_key_can_be_pressed_and_none_conflict(keyboard, tmp_path):
    app = player_with(keyboard, tmp_path).app
    pressable = {
        app.layout.key_name(KeyDown(scancode=scancode, sym=KeySym.UNKNOWN, mod=modifier))
        for scancode in Scancode
        for modifier in (Modifier.NONE, Modifier.LSHIFT, Modifier.MODE, Modifier.LCTRL)
    }
    for action, keys in app.keymap.keys.items():
        assert keys and set(keys) <= pressable
        assert [other for key in keys for other in app.keymap.conflicts(action, key)] == []


@pytest.mark.parametrize(
    ("keyboard", "character", "action", "label"),
    [
        (GERMAN, "z", "city.halt", "Z"),
        (FRENCH, "m", "city.machines", "M"),
        (FRENCH, "é", "2", "2"),
        (FRENCH, "2", "2", "2"),
        (FRENCH, "-", "6", "6"),
        (FRENCH, ")", "smaller_text", ")"),
        (RUSSIAN, "а", "city.fight", "F"),
        (RUSSIAN, "ж", "city.shore", ";"),
        (RUSSIAN, "х", "viewer.slower", "["),
        (RUSSIAN, ".", "menus.search", "/"),
        (RUSSIAN, "ю", "city.next_place", "."),
        (RUSSIAN, ",", "help", "?"),
    ],
)
def test_letters_digits_and_signs_that_cannot_be_typed(keyboard, character, action, label, tmp_path):
    app = player_with(keyboard, tmp_path).app
    assert action_of(app, keyboard.event(character), action.partition(".")[0]) == action
    assert app.key_label(action) == label


def test_ctrl_goes_with_digits_on_azerty_and_with_cyrillic_letters():
    assert Layout(FRENCH.typed).key_name(FRENCH.event("&", Modifier.LCTRL)) == "ctrl+1"
    assert Layout(RUSSIAN.typed).key_name(RUSSIAN.event("м", Modifier.LCTRL)) == "ctrl+v"


def test_a_default_with_a_modifier_follows_its_sign():
    assert Layout(GERMAN.typed).default_keys("ctrl+;") == ["ctrl+shift+,"]


@pytest.mark.parametrize(
    ("scancode", "sym", "mod", "name"),
    [
        ("CAPSLOCK", "ESCAPE", "NONE", "esc"),
        ("CAPSLOCK", "BACKSPACE", "NONE", "backspace"),
        ("CAPSLOCK", "LCTRL", "LCTRL", None),
        ("ESCAPE", "CAPSLOCK", "NONE", None),
        ("F", "F", "CAPS", "f"),
        ("KP_8", "KP_8", "NUM", "kp_8"),
        ("V", "V", "LGUI", "ctrl+v"),
        ("LSHIFT", "LSHIFT", "LSHIFT", None),
    ],
)
def test_remapped_keys_and_modifiers(scancode, sym, mod, name):
    assert Layout().key_name(KeyDown(scancode=Scancode[scancode], sym=KeySym[sym], mod=Modifier[mod])) == name


@pytest.mark.parametrize(
    ("keyboard", "stored", "character", "label"),
    [
        (GERMAN, "'", "ä", "Ä"),
        (GERMAN, "-", "ß", "ß"),
        (GERMAN, "?", "?", "?"),
        (FRENCH, "]", "$", "$"),
        (FRENCH, "+", "+", "+"),
        (RUSSIAN, "'", "э", "'"),
    ],
)
def test_a_key_in_stored_settings_is_the_key_at_its_us_place(keyboard, stored, character, label, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "keys": {"city.fight": [stored]}}))
    app = player_with(keyboard, tmp_path).app
    assert (action_of(app, keyboard.event(character), "city"), app.key_label("city.fight")) == (
        "city.fight",
        label,
    )


def test_a_rebound_key_wins_over_a_default_that_the_layout_puts_on_it(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "keys": {"inspect": ["/"]}}))
    app = player_with(GERMAN, tmp_path).app
    assert action_of(app, GERMAN.event("-")) == "inspect"
    assert app.keymap.conflicts("inspect", "/") == ["smaller_text"]


@pytest.mark.parametrize(("keyboard", "character"), [(GERMAN, "ö"), (GERMAN, "@"), (FRENCH, ";")])
def test_a_new_key_is_kept_and_listed_by_its_own_label(keyboard, character, tmp_path):
    player = player_with(keyboard, tmp_path)
    player.app.push(KeyPrompt(player.app, "help", []))
    player.send(keyboard.event(character))
    player = player_with(keyboard, tmp_path)
    bound = [
        typed
        for (scancode, modifier), typed in keyboard.characters.items()
        if modifier != Modifier.LSHIFT
        and action_of(player.app, KeyDown(scancode=scancode, sym=KeySym.UNKNOWN, mod=modifier)) == "help"
    ]
    assert bound == [character]
    player.app.push(KeysScreen(player.app))
    assert character.upper() in next(line for line in player.lines if " help " in line)


def test_the_us_layout_names_every_key_for_its_place():
    assert [Layout().default_keys(name) for name in SCANCODES] == [[name] for name in SCANCODES]
