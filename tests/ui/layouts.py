"""Keyboard layouts as SDL reports them under X11. A space marks a key that types nothing by itself."""

from tcod.event import KeyDown, KeySym, Modifier

from game.ui.keyboard import SCANCODES

PLACES = "abcdefghijklmnopqrstuvwxyz1234567890-=[]\\;'`,./"


class Keyboard:
    def __init__(self, plain, shifted, alt_gr):
        self.characters = {
            (SCANCODES[place], modifier): character.strip()
            for modifier, places, row in (
                (Modifier.NONE, PLACES, plain),
                (Modifier.LSHIFT, PLACES, shifted),
                (Modifier.MODE, alt_gr.keys(), alt_gr.values()),
            )
            for place, character in zip(places, row, strict=True)
        }

    def typed(self, scancode, modifier):
        return self.characters.get((scancode, Modifier.MODE if modifier == Modifier.LALT else modifier), "")

    def event(self, character, held=Modifier.NONE):
        """Returns the event of the key that types the character."""
        scancode, modifier = next(key for key, typed in self.characters.items() if typed == character)
        return KeyDown(scancode=scancode, sym=KeySym.UNKNOWN, mod=modifier | held)


GERMAN = Keyboard(
    "abcdefghijklmnopqrstuvwxzy1234567890ß ü+#öä ,.-",
    "ABCDEFGHIJKLMNOPQRSTUVWXZY!\"§$%&/()=? Ü*'ÖÄ°;:_",
    {"8": "[", "9": "]", "q": "@"},
)
FRENCH = Keyboard(
    "qbcdefghijkl,noparstuvzxyw&é\"'(-è_çà)= $*mù²;:!",
    "QBCDEFGHIJKL?NOPARSTUVZXYW1234567890°+ £µM%~./§",
    {"5": "[", "-": "]"},
)
RUSSIAN = Keyboard(
    "фисвуапршолдьтщзйкыегмцчня1234567890-=хъ\\жэёбю.",
    'ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ!"№;%:?*()_+ХЪ/ЖЭЁБЮ,',
    {},
)
DVORAK = Keyboard(
    "axje.uidchtnmbrl'poygk,qf;1234567890[]/=\\s-`wvz",
    'AXJE>UIDCHTNMBRL"POYGK<QF:!@#$%^&*(){}?+|S_~WVZ',
    {},
)
