import subprocess
import sys

import pytest

from game.content.errors.faults import ContentError
from game.content.mods import open_mod
from game.content.text import Catalogue, GenderedName
from tests.content.sample_content import po, write

RUSSIAN = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
HEADER = f'"Plural-Forms: nplurals=3; plural=({RUSSIAN});\\n"\n"X-Language-Name: Русский\\n"\n'
DAYS = "{count} {count:day|days}"
BAT = ("Bat", "Бита")


def language(code):
    return f'"Language: {code}\\n"\n'


def rule(expression):
    return f'"Plural-Forms: nplurals=2; plural={expression};\\n"\n'


@pytest.fixture
def translated(workspace):
    """Loads a mod that has the given files, over a game that has a little Russian."""
    write(workspace.assets, {"locale/ru/a.po": po((DAYS, "{count} {count:д|дн|дней}"), header=HEADER)})
    return lambda files: workspace.load(write(workspace.mod(), files))


def test_the_games_files_and_the_mods_make_one_catalogue(workspace):
    write(
        workspace.assets / "locale",
        {
            "ru/a.po": po((DAYS, "{count} {count:день|дня|дней}"), ("Bat", "Мышь"), header=HEADER),
            "ru/b.po": po(("{who} fell", "{who} {who:упал|упала}"), ("Empty", ""))
            + '\n#, fuzzy\nmsgid "Unsure"\nmsgstr "Нет {x}"\n\nmsgctxt "verb"\nmsgid "Bat"\nmsgstr "Бить"\n',
            "de.po": po(("Bat", "Schläger")),
        },
    )
    mod = write(workspace.mod(), {"ru.po": po(BAT).encode("utf-16"), "locale/pt-br/ui.po": po()})
    library = workspace.load(mod)
    tr = library.catalogue("ru")
    assert [tr(DAYS, count=count) for count in (1, 3, 11, 21)] == ["1 день", "3 дня", "11 дней", "21 день"]
    assert tr("{who} fell", who=GenderedName("Аня", "female")) == "Аня упала"
    assert [tr("Bat"), tr.with_context("verb", "Bat")] == ["Бита", "Бить"]
    assert [tr("Empty"), tr("Unsure")] == ["Empty", "Unsure"]
    assert library.languages == ["en", "de", "ru", "pt_BR"]
    assert [library.catalogue(code)("Bat") for code in ("de", "en", "xx")] == ["Schläger", "Bat", "Bat"]


@pytest.mark.parametrize(
    ("file", "header", "name"),
    [
        ("de.po", "", "Deutsch"),
        ("uk.po", "", "Українська"),
        ("pt_BR.po", "", "Português (Brasil)"),
        ("de.po", '"X-Language-Name: Plattdüütsch\\n"\n', "Plattdüütsch"),
        ("tlh.po", "", "tlh"),
    ],
)
def test_a_language_goes_by_its_own_name(translated, file, header, name):
    assert translated({file: po(header=header)}).translations.name(file.removesuffix(".po")) == name


@pytest.mark.parametrize(
    ("file", "header", "code"),
    [
        ("ru_RU.po", "", "ru"),
        ("ru-ru.po", language("ru_RU"), "ru"),
        ("my-mod.po", language("ru"), "ru"),
        ("messages.po", language("ru_RU.UTF-8"), "ru"),
        ("lang/ru/mod.po", "", "ru"),
        ("lang/ru/mod.po", language("ru"), "ru"),
        ("po/ru_RU/LC_MESSAGES/my-mod.po", language(""), "ru"),
        ("RU.PO", language("Russian"), "ru"),
        ("ru.po", language("en_US"), "ru"),
        ("de.po", language("ru"), "ru"),
        ("de.po", language("de_DE"), "de"),
        ("pt_BR.po", language("pt"), "pt_BR"),
        ("en_GB.po", "", "en_GB"),
        ("tlh.po", "", "tlh"),
        ("elvish.po", language("sjn"), "sjn"),
    ],
)
def test_a_files_language_comes_from_its_header_and_then_its_path(translated, file, header, code):
    library = translated({file: po(BAT, header=header)})
    assert set(library.languages) == {"en", "ru", code}
    assert library.catalogue(code)("Bat") == "Бита"


@pytest.mark.parametrize("file", ["my-mod.po", "mod.po", "text/ui.po", "translation.po"])
def test_a_file_of_no_language_is_refused_and_invents_none(workspace, file):
    (fault,) = workspace.faults(write(workspace.mod(), {file: po(BAT)}))
    assert fault.startswith(f"mine/{file}: Name this file after its language")


def test_a_mod_may_keep_two_varieties_apart_and_one_falls_back_on_the_other(translated):
    library = translated(
        {"pt.po": po(("Bat", "Taco"), ("Axe", "Machado")), "pt_BR.po": po(("Bat", "Bastão"))}
    )
    brazilian = library.catalogue("pt_BR")
    assert [library.catalogue("pt")("Bat"), brazilian("Bat"), brazilian("Axe")] == [
        "Taco",
        "Bastão",
        "Machado",
    ]


@pytest.mark.parametrize(
    ("file", "header", "fingerprint"),
    [
        ("ru.po", "", "9aba5e4313828c47"),
        ("ru_RU.po", language("ru"), "47764d9e60b8f052"),
        ("my-mod.po", language("ru"), "5cf6dd5afddf38d2"),
        ("my-big-mod.po", language("ru"), "9aba5e4313828c47"),
        ("lang/ru/mod.po", "", "1f36a66195e984dc"),
        ("lang/ru/words.po", language("ru_RU"), "47764d9e60b8f052"),
    ],
)
def test_a_mod_keeps_the_fingerprint_that_old_saves_know_it_by(workspace, file, header, fingerprint):
    text = po(BAT, ("Axe", ""), ("Saw", 'a\\n\\"b\\"'), BAT, header=header)
    assert open_mod(write(workspace.mod(), {file: text})).fingerprint == fingerprint


@pytest.mark.parametrize(
    ("code", "header", "forms", "expected"),
    [
        ("uk", "", "день|дні|днів", "днів день дні днів день"),
        ("pl", "", "dzień|dni|dniów", "dniów dzień dni dniów dniów"),
        ("fr_CA", "", "jour|jours", "jour jour jours jours jours"),
        ("lv", "", "diena|dienas", "dienas diena dienas dienas diena"),
        ("tlh", "", "a|b", "b a b b b"),
        ("uk", rule("n > 2"), "a|b", "a a a b b"),
        ("de", rule("10 / n - 5"), "a|b|c", "a c a a a"),
        ("ru", rule("0"), "a|b|c", "c a b c a"),
    ],
)
def test_the_plural_rule_is_the_games_or_the_files_or_the_languages(
    translated, code, header, forms, expected
):
    tr = translated({f"{code}.po": po((DAYS, f"{{count:{forms}}}"), header=header)}).catalogue(code)
    assert [tr(DAYS, count=count) for count in (0, 1, 2, 5, 21)] == expected.split()


@pytest.mark.parametrize("msgid", [DAYS, "{count} day"])
def test_gettexts_own_plural_entries_are_read(workspace, translated, msgid):
    text = (
        f'msgid "{msgid}"\nmsgid_plural "{{count}} days"\n'
        'msgstr[0] "{count} день"\nmsgstr[1] "{count} дня"\nmsgstr[2] "много "\n"дней"\n'
        'msgid "{count} bat"\nmsgid_plural "{count} bats"\nmsgstr[0] "бита"\nmsgstr[1] ""\n'
    )
    tr = translated({"ru.po": text}).catalogue("ru")
    assert [tr(DAYS, turn=2, count=count) for count in (1, 3, 5)] == ["1 день", "3 дня", "много дней"]
    assert tr("{count} {count:bat|bats}", count=2) == "2 bats"
    later = write(workspace.mod(name="zed"), {"ru.po": po((DAYS, "сутки"))})
    assert workspace.load(workspace.mod(), later).catalogue("ru")(DAYS, count=5) == "сутки"


@pytest.mark.parametrize(
    "text",
    [
        'msgid "B" "at"\nmsgstr "Би""та"',
        'msgid ""\n"B"\n  "at"\nmsgstr ""\n# note\n"Бита"\n',
        '#note\n#!x\n#| msgid\n#~ old\nmsgid"Bat"  # the weapon\nmsgstr\t"Бита"\n#,\n#~| msgid "x"',
        '#, fuzzy\n#~ msgid "Gone"\n#~ msgstr "Нет"\n\n#: a.toml:1\n#, c-format\nmsgid "Bat"\nmsgstr "Бита"',
        '#, fuzzy\nmsgid ""\nmsgstr "Language: ru\\n"\n# a\x0cb\u2028c\nmsgid "Bat"\r\nmsgstr "Бита"\x1a',
    ],
)
def test_an_entry_reads_the_same_however_it_is_laid_out(workspace, text):
    library = workspace.load(write(workspace.mod(), {"ru.po": text}))
    assert library.catalogue("ru").translations == {"Bat": "Бита"}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (po(("{who} fell", "{whom} упал")), "4: Unknown name `{whom}`: did you mean `{who}`?"),
        ('# a\n\n#. b\nmsgid "a"\nmsgstr "{b}"', "4: Unknown name `{b}`"),
        (
            po() + '\n# a\n#. b\nmsgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[1] "{d}"',
            "6: Unknown name",
        ),
        (po(("{who} fell", "{кто} упал")), "4: A curly bracket"),
        (po(("Bat", 'a "big" one')), "5: Expected msgid or msgstr"),
        (po() + '\nmsgid "Bat"\nmsgstr “Бита”\n', "5: Expected msgid or msgstr"),
        (po() + '\nmsgid "Bat"\nmsgstr "Бита\n', "5: Expected msgid or msgstr"),
        ('"a"', "1: Expected msgid"),
        ('msgstr "a"', "1: Expected msgid"),
        ('msgid "a"\nmsgid "b"\nmsgstr "c"', "2: Expected msgid"),
        ('msgid "a"\nmsgstr "b"\nmsgstr "c"', "3: Expected msgid"),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "c"\n\n', "4: Expected msgid"),
        ('msgid "a"\nmsgtsr "b"', "2: Expected msgid"),
        ('msgid "a"\nmsgstr[x] "b"', "2: Expected msgid"),
        (po(BAT).encode("cp1251"), "5: This line is in another encoding"),
    ],
)
def test_a_mods_bad_translation_is_a_fault_with_its_line(workspace, text, fault):
    (reported,) = workspace.faults(write(workspace.mod(), {"ru.po": text}))
    assert reported.startswith(f"mine/ru.po:{fault}")


@pytest.mark.parametrize(
    "expression",
    ["", "exit(1)", "n.real", "n ?", "(n", "n n", "n ** 9", "(" * 900, "n+" * 900 + "1"],
)
def test_a_plural_rule_that_is_not_arithmetic_is_refused(workspace, expression):
    (reported,) = workspace.faults(write(workspace.mod(), {"ru.po": po(header=rule(expression))}))
    assert reported.startswith("mine/ru.po:3: Plural-Forms: Expected a plural rule")


def test_a_very_long_line_does_not_stall_the_reader(workspace):
    text = "#~" + " " * 900_000 + "x\n" + po(BAT)
    assert workspace.load(write(workspace.mod(), {"ru.po": text})).catalogue("ru")("Bat") == "Бита"


def test_a_shipped_language_is_checked_when_it_is_chosen(workspace):
    write(workspace.assets, {"locale/ru.po": po(("Bat", "{x}"))})
    library = workspace.load()
    with pytest.raises(ContentError, match=r"assets/locale/ru\.po:4"):
        library.catalogue("ru")


def test_a_po_file_that_holds_a_path_does_not_open_it(workspace):
    write(workspace.folder, {"outside.po": po(BAT)})
    (reported,) = workspace.faults(write(workspace.mod(), {"ru.po": str(workspace.folder / "outside.po")}))
    assert "Expected msgid" in reported


def test_the_games_own_languages_start_without_babel():
    code = (
        "import sys; from game.content.loader import load; library = load();"
        "print([library.catalogue(it).language for it in library.languages], 'babel' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True)
    assert done.stdout == "['en', 'ru'] False\n"


@pytest.mark.parametrize(
    ("code", "text", "upper", "capitalized"),
    [
        ("tr", "ikindi ışığı", "İKİNDİ IŞIĞI", "İkindi ışığı"),
        ("az_AZ", "iki", "İKİ", "İki"),
        ("el", "ήλιος", "ΗΛΙΟΣ", "Ήλιος"),
        ("fr", "ici, l'été", "ICI, L'ÉTÉ", "Ici, l'été"),
        ("ru", "второй День", "ВТОРОЙ ДЕНЬ", "Второй День"),
    ],
)
def test_capitals_follow_the_language(code, text, upper, capitalized):
    assert (Catalogue(code).upper(text), Catalogue(code).capitalize(text)) == (upper, capitalized)
