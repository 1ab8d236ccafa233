"""Reads language codes, and looks up a language's name and plural rule.

Babel is imported inside the functions, because a start with no mods needs none of it.
"""

import gettext
import re
from collections.abc import Callable
from contextlib import suppress

from game.content.files import FileName

ENGLISH = "en"
LOCALE_FOLDER = "locale"

# As in ru, pt-BR, es_419, zh_Hans_CN or ru_RU.UTF-8.
_CODE = re.compile(r"([a-z]{2,3}(?:[_-][a-z0-9]{2,4}){0,2})(?:\.utf-?8)?", re.IGNORECASE)


def parse_code(text: str) -> str | None:
    """Returns the code as the game spells it, such as `pt_BR`, or None if the text has another shape."""
    if not (match := _CODE.fullmatch(text.strip())):
        return None
    language, *rest = re.split("[_-]", match[1])
    return "_".join([language.lower(), *map(str.upper, rest)])


def base_language(code: str) -> str:
    return code.partition("_")[0]


def code_in_name(name: FileName) -> str | None:
    """Returns the code in `locale/ru/anything.po` or `ru.po`, whether or not a language has it."""
    parts = [part.lower() for part in name]
    parts[-1] = parts[-1].removesuffix(".po")
    code = parse_code(parts[parts.index(LOCALE_FOLDER) + 1] if LOCALE_FOLDER in parts[:-1] else parts[-1])
    return code if code and code.count("_") < 2 else None


def language_in_path(name: FileName) -> str | None:
    """Returns the language that the file is named after, or else the nearest folder that holds it."""
    codes = [code_in_name(name), *map(parse_code, reversed(name[:-1]))]
    return next((code for code in codes if code and _is_known(code)), None)


def is_main_variety(code: str) -> bool:
    """Tells whether the code is the usual variety of its language, as ru_RU is and en_GB is not."""
    from babel.core import get_global

    usual = get_global("likely_subtags").get(base_language(code), "")
    return set(code.upper().split("_")) <= set(usual.upper().split("_"))


def native_name(code: str) -> str:
    """Returns what the language calls itself, or the code if Babel does not know."""
    from babel import Locale, UnknownLocaleError

    with suppress(UnknownLocaleError, ValueError):
        name = Locale.parse(code).get_display_name() or code
        return name[0].title() + name[1:]
    return code


def usual_plural_forms(code: str) -> str:
    """Returns the language's usual `Plural-Forms` header, or English's if Babel does not know it."""
    from babel.localedata import exists
    from babel.messages.plurals import get_plural

    return get_plural(
        next(each for each in (code, base_language(code), ENGLISH) if exists(each))
    ).plural_forms


def plural_rule(plural_forms: str) -> Callable[[int], int]:
    """Reads a header such as `nplurals=2; plural=n != 1;`. Raises ValueError or SyntaxError.

    gettext accepts only `n`, whole numbers and operators, so a mod's header can do nothing but arithmetic.
    """
    found = re.search(r"\bplural\s*=([^;]*)", plural_forms)
    rule = gettext.c2py(found[1] if found else "")

    def form_index(count: int) -> int:
        with suppress(ZeroDivisionError):
            return max(0, rule(count))
        return 0

    return form_index


def _is_known(code: str) -> bool:
    from babel import Locale
    from babel.localedata import exists

    if exists(code):
        return True
    english = Locale(ENGLISH)  # It names more languages than Babel has data for, such as Klingon.
    language, *rest = code.split("_")
    return language in english.languages and all(
        part in english.territories or part.title() in english.scripts for part in rest
    )
