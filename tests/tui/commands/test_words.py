from pathlib import Path


def add(cli, text, *more, encoding="utf-8"):
    Path("list.txt").write_text(text, encoding=encoding)
    return cli("words", "add", "club", "list.txt", *more).out


def test_adding_says_what_was_read_and_how_to_play(cli):
    said = add(cli, "котка домашна\nвода\nя\n", encoding="cp1251")
    assert said.splitlines() == [
        "Added club: 2 words, such as ВОДА and КОТКА.",
        "It was read as cp1251. --encoding names another.",
        "Left out the text after the first word on 1 line.",
        'Skipped 1 line with no word of 2 to 15 letters, such as "Я".',
        "To play: parlour play scrabble -o tiles=bulgarian -o words=club",
    ]


def test_an_encoding_can_be_named(cli):
    said = add(cli, "γατα", "--encoding", "cp1253", encoding="cp1253")
    assert "ΓΑΤΑ" in said
    assert "No tile set" in said


def test_only_other_words_are_said_to_replace_a_list(cli):
    assert "replaces" not in add(cli, "tea") + add(cli, "TEA\n")
    assert "replaces" in add(cli, "coffee")


def test_the_lists_are_listed_with_their_sizes(cli):
    add(cli, "tea\ncoffee\n")
    sizes = {row["name"]: row["words"] for row in cli.json("words", "list")}
    assert sizes == {"english": 248_527, "club": 2}
    assert "248,527" in cli("words", "list").out


def test_a_check_fails_if_any_word_is_missing(cli):
    add(cli, "Maß\ntea\n")
    assert cli("words", "check", "--words", "club", "maß", "Tea").out
    done = cli("words", "check", "--words", "club", "tea", "zzz", status=1)
    assert done.out == "TEA is in club.\n"
    assert '"ZZZ" is not in' in done.err


def test_a_check_drops_the_accents_that_the_tiles_lack(cli):
    add(cli, "Bär\nCafé\nTür\n")
    cli("words", "check", "--words", "club", "cafe", "café", "bär")
    cli("words", "check", "--words", "club", "bar", status=1)


def test_a_refused_file_leaves_the_old_list(cli):
    add(cli, "tea")
    Path("empty.txt").touch()
    assert "no words" in cli.refusal("words", "add", "club", "empty.txt")
    cli("words", "check", "--words", "club", "tea")


def test_a_missing_file_under_an_unknown_home_is_named(cli):
    said = cli.refusal("words", "add", "club", "~nobody-here/list.txt")
    assert "list.txt" in said
