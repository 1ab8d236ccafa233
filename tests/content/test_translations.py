import gettext

import polib
import pytest

from game.content.errors.faults import ContentError
from game.content.text import Named
from game.content.translation.plurals import PluralRule
from game.content.translation.po import Entry, read_entries
from game.paths import ASSETS
from tests.content.sample_content import po, write

RUSSIAN = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
HEADER = f'"Plural-Forms: nplurals=3; plural=({RUSSIAN});\\n"\n"X-Language-Name: Русский\\n"\n'
DAYS = "{count} {count:day|days}"


def test_parts_and_mods_make_one_catalogue(workspace):
    write(
        workspace.assets / "locale",
        {
            "ru/a.po": po((DAYS, "{count} {count:день|дня|дней}"), ("Bat", "Мышь"), header=HEADER),
            "ru/b.po": po(("{who} fell", "{who} {who:упал|упала}"), ("Empty", ""))
            + '\n#, fuzzy\nmsgid "Unsure"\nmsgstr "Нет {x}"\n\nmsgctxt "verb"\nmsgid "Bat"\nmsgstr "Бить"\n',
            "de.po": po(("Bat", "Schläger")),
        },
    )
    mod = write(workspace.mod(), {"ru.po": po(("Bat", "Бита")).encode("utf-16"), "locale/pt-br/ui.po": po()})
    library = workspace.load(mod)
    tr = library.catalogue("ru")
    assert [tr(DAYS, count=count) for count in (1, 3, 11, 21)] == ["1 день", "3 дня", "11 дней", "21 день"]
    assert tr("{who} fell", who=Named("Аня", "female")) == "Аня упала"
    assert [tr("Bat"), tr.with_context("verb", "Bat"), tr("Empty"), tr("Unsure")] == [
        "Бита",
        "Бить",
        "Empty",
        "Unsure",
    ]
    assert library.languages == {"en": "English", "de": "de", "ru": "Русский", "pt_BR": "pt_BR"}
    assert [library.catalogue(code)("Bat") for code in ("de", "en", "xx")] == ["Schläger", "Bat", "Bat"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (po(("{who} fell", "{whom} упал")), "4: Unknown name `{whom}`: did you mean `{who}`?"),
        (po(("{who} fell", "{кто} упал")), "4: A curly bracket"),
        (po(("Bat", 'a "big" one')), "5: Expected msgid or msgstr"),
        (po(header='"Plural-Forms: plural=exit(1);\\n"\n'), "3: Plural-Forms: Expected a plural rule"),
        (po() + '\nmsgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\n', "4: Plural forms go inside"),
        (po() + '\nmsgid "Bat"\nmsgstr “Бита”\n', "5: Expected msgid or msgstr"),
        (po() + '\nmsgid "Bat"\nmsgstr "Бита\n', "5: Expected msgid or msgstr"),
    ],
)
def test_a_mods_bad_translation_is_a_fault_at_loading(workspace, text, fault):
    (told,) = workspace.faults(write(workspace.mod(), {"ru.po": text}))
    assert told.startswith(f"mine/ru.po:{fault}")


def test_a_shipped_language_is_checked_when_it_is_chosen(workspace):
    library = workspace.load()
    write(workspace.assets, {"locale/ru.po": po(("Bat", "{x}"))})
    with pytest.raises(ContentError, match=r"assets/locale/ru\.po:4"):
        library.catalogue("ru")


def test_a_po_file_that_holds_a_path_does_not_open_it(workspace):
    write(workspace.folder, {"outside.po": po(("Bat", "Бита"))})
    assert (
        "Expected msgid"
        in workspace.faults(write(workspace.mod(), {"ru.po": str(workspace.folder / "outside.po")}))[0]
    )


@pytest.mark.parametrize("rule", [RUSSIAN, "0", "n != 1", "n==1 ? 0 : n==2 ? 1 : (!(n/10)) + 2*(n-1-1>5)"])
def test_plural_rules_agree_with_gettext(rule):
    ours, theirs = PluralRule.parse(f"nplurals=3; plural={rule};"), gettext.c2py(rule)
    assert [ours(count) for count in range(230)] == [theirs(count) for count in range(230)]


@pytest.mark.parametrize(
    "rule", ["", "n ?", "n ? 1", "(n", "n)", "n n", "n ** 9", "(" * 299, "n+" * 200 + "1"]
)
def test_a_plural_rule_that_is_not_one_is_refused(rule):
    with pytest.raises(ValueError):
        PluralRule.parse(f"plural={rule}")


def test_every_shipped_file_reads_as_polib_reads_it():
    for path in (ASSETS / "locale").rglob("*.po"):
        ours = [entry[1:] for entry in read_entries("", path.read_text("utf-8")) if entry.msgid]
        theirs = [it for it in polib.pofile(path) if not (it.obsolete or it.fuzzy)]
        assert ours == [(it.msgctxt or "", it.msgid, it.msgid_plural, it.msgstr) for it in theirs]


def test_wrapped_lines_escapes_and_an_obsolete_fuzzy_entry():
    text = '#, fuzzy\n#~ msgid "Gone"\n#~ msgstr "Нет"\n\nmsgid ""\n"a\\\\n"\n  "\\"b\\""\nmsgstr "c\\nd"'
    assert read_entries("", text) == [Entry(5, msgid='a\\n"b"', msgstr="c\nd")]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('"a"', 1),
        ('msgstr "a"', 1),
        ('msgid "a"\nmsgid "b"\nmsgstr "c"', 2),
        ('msgid "a"\nmsgstr "b"\nmsgstr "c"', 3),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "c"', 4),
        ('msgid "a"\nmsgtsr "b"', 2),
    ],
)
def test_keywords_out_of_order_are_refused_at_their_line(text, line):
    with pytest.raises(ContentError, match=f"ru.po:{line}: Expected msgid"):
        read_entries("ru.po", text)
