from pathlib import Path

import pytest

from tests.domain.games.scrabble.scrabble_games import HEAD

SECRETS = ["quokka", "wombat", "numbat"]
GAME = f"""{HEAD}#note quokka
>ana: AEINRST 8D RETAINS +66 66 wombat
#note numbat
"""
READERS = [
    ["replay", "last", "--plain"],
    *(
        ["export", "last", "--format", f]
        for f in ("text", "csv", "html", "gcg")
    ),
]


def import_game(cli, text):
    Path("game.gcg").write_text(text)
    cli("import", "game.gcg")


def told(cli, *command):
    said = cli(*command).out
    return [secret for secret in SECRETS if secret in said]


@pytest.mark.parametrize("reader", READERS, ids=lambda reader: reader[-1])
def test_notes_are_secret_until_the_game_is_over(cli, reader):
    import_game(cli, GAME)
    assert told(cli, *reader) == told(cli, *reader, "--as", "Ana Petrova") == []
    assert told(cli, *reader, "--open") == SECRETS
    import_game(cli, GAME + ">ana: (Q) +20 86")
    assert told(cli, *reader) == SECRETS


def test_a_play_that_was_challenged_off_is_reviewed_as_a_lost_turn(cli):
    def verdict(text):
        import_game(cli, f"{HEAD}>ana: AEINRST 8B RETSIAN +66 66\n{text}")
        (move,) = cli.json("review", "last", "--open")[0]["moves"]
        return move

    stood, lost = verdict(""), verdict(">ana: AEINRST -- -66 0")
    assert not stood["mistake"]
    assert lost["mistake"]
    assert lost["cost"] > 30
    assert lost["played"] == stood["played"]
