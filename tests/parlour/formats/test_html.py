import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from domain.catalogue import GAMES
from domain.engine.events import OPEN
from parlour.formats.gcg.reader import read
from parlour.formats.html import write
from tests.logs import pictures, transcript_of
from tests.playing import new_game, play_at_random

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
    "--disable-background-networking --disable-component-update "
    "--allow-file-access-from-files --dump-dom"
)
MARKUP = "</script><img src=x onerror=go()><!--"
SHEET = f"#player1 a A\n#player2 b B\n>a: ACT 8G CAT +11 11\n#note {MARKUP}\n"
MOVES = {"belote": 45, "scrabble": 4}


def telling(name, moves, viewer=0, **asked):
    game = new_game(name, seed="friday", players=[MARKUP], **asked)
    return transcript_of(play_at_random(game, moves).history, viewer)


def page_of(*games):
    return "".join(write(games))


@pytest.fixture(scope="module")
def games():
    played = [telling(name, MOVES.get(name, 8)) for name in GAMES]
    return [*played, transcript_of(read(SHEET).history)]


@pytest.fixture(scope="module")
def visits(games, tmp_path_factory):
    """What `visit.html` saw of each game, on a screen the size of a phone's."""
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    folder = tmp_path_factory.mktemp("page")
    (folder / "games.html").write_text(page_of(*games), "utf-8")
    visitor = Path(shutil.copy(Path(__file__).with_name("visit.html"), folder))
    flags = [*FLAGS.split(), f"--user-data-dir={folder / 'profile'}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    command = [CHROMIUM, *flags, visitor.as_uri()]
    done = subprocess.run(command, capture_output=True, timeout=120)
    found = re.search("<pre>(.*)</pre>", done.stdout.decode(), re.DOTALL)
    return json.loads(html.unescape(found[1]))


def test_the_page_fetches_nothing_and_names_stay_text(games):
    page = page_of(*games)
    assert "default-src 'none'" in page
    assert not re.search(r"https?:|<link|@import|url\(|<img|<!--", page)
    assert page.count("</script>") == len(games) + 1
    assert html.escape(MARKUP) in page


def test_a_battle_of_war_takes_little_room():
    war = telling("war", 500, OPEN)
    size = len(page_of(war).encode()) - len(page_of().encode())
    assert size / war.history.last_seq < 500


def test_each_step_draws_the_pieces_of_its_picture(games, visits):
    for game, visit in zip(games, visits, strict=True):
        steps = pictures(game.history, game.viewer)
        for (seq, picture), drawn in zip(steps, visit["steps"], strict=True):
            assert drawn["move"] == seq
            assert drawn["headline"] == str(picture.headline)
            assert drawn["sheet"] or drawn["pieces"] == pieces_of(picture)
    assert any(drawn["sheet"] for drawn in visits[3]["steps"])


def pieces_of(picture):
    held = [piece for spread in picture.spreads for piece in spread.pieces]
    laid = [sq.tile for row in picture.board for sq in row if sq.tile]
    return sorted(map(name_of, held + laid))


def name_of(piece):
    if not hasattr(piece, "letter"):
        return piece.short if piece else "face down"
    is_blank = not piece.letter.isupper()
    return "blank " * is_blank + piece.letter.upper().strip("?")


def test_keys_buttons_the_slider_and_the_list_all_step(games, visits):
    for game, visit in zip(games, visits, strict=True):
        last = game.history.last_seq
        assert visit["stops"] == [0, last, 0, 1, 0, 1, 0, last]


def test_each_row_of_the_score_sheet_opens_its_deal(games, visits):
    for place, (game, visit) in enumerate(zip(games, visits, strict=True), 1):
        prefix = f"game-{place}-" if place > 1 else ""
        assert visit["deals"] == [
            [
                deal.opened,
                f"{game.deals.title(deal.number)}, move {deal.opened} of "
                f"{game.last_seq}",
                f"#{prefix}move-{deal.opened}",
            ]
            for deal in game.deals.played
        ]
    belote = visits[3]
    assert belote["pages"] == belote["deals"][:2]


def test_an_address_opens_its_move_or_deal(visits):
    assert visits[0]["opened"].endswith("move 41 of 45")
    assert visits[0]["addresses"] == [[0, 3], [3, 41], [0, 3], [0, 3], [0, 3]]


def test_it_fits_a_phone_and_shows_markup_as_typed(visits):
    assert all(visit["fits"] and not visit["images"] for visit in visits)
    assert visits[0]["name"] == MARKUP
    assert MARKUP in visits[-1]["caption"]
    assert "11" in visits[-1]["miscount"]
