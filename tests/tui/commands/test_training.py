def test_training_in_lines_counts_only_answers(cli):
    (puzzle,) = cli.json("puzzles", "poker", "--new", 1, "--seed", "s")
    typed = f"\nhelp\nswap 9\n{puzzle['answers'][0]}\nskip\nquit\n"
    cli("train", "poker", "--plain", typed=typed)
    tried = [it for it in cli.json("puzzles") if it["attempts"]]
    assert [(it["id"], it["attempts"]) for it in tried] == [(puzzle["id"], 1)]
    assert cli.json("list") == []


def test_play_on_starts_a_game_from_the_puzzle(cli):
    cli("train", "poker", "--plain", typed="stand\nplay on\nstand\ncash out\n")
    (game,) = cli.json("list")
    assert (game["moves"], game["finished"]) == (3, True)


def test_the_full_screen_needs_a_terminal(cli):
    assert "train --plain" in cli.refusal("train")
