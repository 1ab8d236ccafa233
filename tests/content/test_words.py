from tests.content.armoury import Armoury, po, write
from tools import words
from tools.words import Words


def test_strings_are_found_in_code_and_content_and_kept_once(shop):
    source = write(
        shop.folder / "game",
        {
            "content/a.py": 'N_("Fault")',
            "ui/sunset/a.py": 'tr("Back"); say(app.tr, "Scout"); app.say("Bat")',
            "ui/z.py": 'self.app.tr("Back"); tr.pieces("A" if x else "B"); tr.within("verb", "Back")\n'
            'tr(name); print("No"); cake.pieces("No")',
        },
    )
    found = words.distinct([*words.in_code(source), *words.in_content(shop.load(), {"town": Armoury})])
    assert {each.key: each.part for each in found} == {
        **dict.fromkeys(["Back", "A", "B", "verb\x04Back", "Bat", "Axe"], "interface"),
        "Fault": "faults",
        "Scout": "sunset-interface",
        "{who} finds a well.": "interface-scenes",
    }


def test_an_update_loses_no_translation(shop):
    folder = write(shop.assets / "locale/ru", {"old.po": po(("Bat", "Бита"), ("Gone", "Нет"), ("Axe", ""))})
    found = [Words("Bat", "sunset", "a"), Words("Axe", "frost", "b"), Words('Two\n"lines"', "frost", "c")]
    words.update(folder, found, words.header_for(folder))
    library = shop.load()
    assert library.catalogue("ru").translations == {"Bat": "Бита"}
    assert library.catalogue("ru").plural(5) == 2
    assert library.languages["ru"] == "Русский"
    assert words.missing(folder, found) == found[1:]

    words.update(folder, [*found, Words("Gone", "frost", "d")], words.header_for(folder))
    assert shop.load().catalogue("ru").translations == {"Bat": "Бита", "Gone": "Нет"}
    assert sorted(path.name for path in folder.iterdir()) == ["frost.po", "sunset.po"]


def test_mismatched_placeholders_are_listed(tmp_path):
    entries = [("{who} ran", "Бег"), ("Go", "{x}"), ("{who:He|She} ate {food}", "Съедено: {food}")]
    assert words.mismatched(write(tmp_path, {"a.po": po(*entries)})) == [
        "a.po:4: {who} is left out.",
        "a.po:7: Unknown name `{x}`: none can be used here.",
    ]


def test_a_listed_part_is_filled_and_unsound_lines_are_refused(shop):
    folder = write(shop.assets / "locale/ru", {"a.po": po(("Bat", "Бита"))})
    found = [Words("Bat", "a", "x"), Words("Two\nlines", "b", "y"), Words("{who} ran", "b", "y")]
    words.update(folder, found, words.header_for(folder))
    _, two, ran = (each.id for each in found)
    listed = list(words.listed(words.missing(folder, found)))
    assert listed == ["# y", f"{two}\tTwo\\nlines", f"{ran}\t{{who}} ran"]

    lines = f"# y\n{two}\tДве\\nстроки\n{ran} Бег\nnone Нет\n"
    write(shop.folder, {"done.tsv": lines, "done.json": '{"{who} ran": "{who} бежит"}'})
    assert words.fill(folder, found, words.offered_in(shop.folder / "done.tsv")) == [
        f"{ran}: {{who}} is left out.",
        "none: the game has no such string.",
    ]
    assert words.missing(folder, found) == found[2:]
    assert words.fill(folder, found, words.offered_in(shop.folder / "done.json")) == []
    assert shop.load().catalogue("ru").translations == {
        "Bat": "Бита",
        "Two\nlines": "Две\nстроки",
        "{who} ran": "{who} бежит",
    }
