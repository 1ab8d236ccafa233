from tests.content.sample_content import Town, po, write
from tools import words
from tools.words import SourceString


def test_strings_are_found_in_code_and_content_and_kept_once(workspace):
    source = write(
        workspace.folder / "game",
        {
            "content/a.py": 'N_("Fault")',
            "ui/sunset/a.py": 'tr("Back"); say(app.tr, "Scout"); app.say("Bat")',
            "ui/z.py": 'self.app.tr("Back"); tr.pieces("A" if x else "B"); tr.with_context("verb", "Back")\n'
            'tr(name); print("No"); cake.pieces("No")',
        },
    )
    found = words.distinct(
        [*words.strings_in_code(source), *words.strings_in_content(workspace.load(), {"town": Town})]
    )
    assert {each.key: each.part for each in found} == {
        **dict.fromkeys(["Back", "A", "B", "verb\x04Back", "Bat", "Axe"], "interface"),
        "Fault": "faults",
        "Scout": "sunset-interface",
        "{who} finds a well.": "interface-scenes",
    }


def test_an_update_loses_no_translation(workspace):
    folder = write(
        workspace.assets / "locale/ru", {"old.po": po(("Bat", "Бита"), ("Gone", "Нет"), ("Axe", ""))}
    )
    found = [
        SourceString("Bat", "sunset", "a"),
        SourceString("Axe", "frost", "b"),
        SourceString('Two\n"lines"', "frost", "c"),
    ]
    words.update(folder, found, words.header_for(folder))
    library = workspace.load()
    assert library.catalogue("ru").translations == {"Bat": "Бита"}
    assert library.catalogue("ru").plural(5) == 2
    assert library.translations.name("ru") == "Русский"
    assert words.missing(folder, found) == found[1:]

    words.update(folder, [*found, SourceString("Gone", "frost", "d")], words.header_for(folder))
    assert workspace.load().catalogue("ru").translations == {"Bat": "Бита", "Gone": "Нет"}
    assert sorted(path.name for path in folder.iterdir()) == ["frost.po", "sunset.po"]


def test_mismatched_placeholders_are_listed(tmp_path):
    entries = [("{who} ran", "Бег"), ("Go", "{x}"), ("{who:He|She} ate {food}", "Съедено: {food}")]
    assert words.placeholder_faults(write(tmp_path, {"a.po": po(*entries)})) == [
        "a.po:4: {who} is left out.",
        "a.po:7: Unknown name `{x}`: none can be used here.",
    ]


def test_a_listed_part_is_filled_and_unsound_lines_are_refused(workspace):
    folder = write(workspace.assets / "locale/ru", {"a.po": po(("Bat", "Бита"))})
    found = [
        SourceString("Bat", "a", "x"),
        SourceString("Two\nlines", "b", "y"),
        SourceString("{who} ran", "b", "y"),
    ]
    words.update(folder, found, words.header_for(folder))
    _, two, ran = (each.id for each in found)
    listed = list(words.todo_lines(words.missing(folder, found)))
    assert listed == ["# y", f"{two}\tTwo\\nlines", f"{ran}\t{{who}} ran"]

    lines = f"# y\n{two}\tДве\\nстроки\n{ran} Бег\nnone Нет\n"
    write(workspace.folder, {"done.tsv": lines, "done.json": '{"{who} ran": "{who} бежит"}'})
    assert words.fill(folder, found, words.read_fill_file(workspace.folder / "done.tsv")) == [
        f"{ran}: {{who}} is left out.",
        "none: the game has no such string.",
    ]
    assert words.missing(folder, found) == found[2:]
    assert words.fill(folder, found, words.read_fill_file(workspace.folder / "done.json")) == []
    assert workspace.load().catalogue("ru").translations == {
        "Bat": "Бита",
        "Two\nlines": "Две\nстроки",
        "{who} ran": "{who} бежит",
    }
