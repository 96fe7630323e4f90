import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.remote import play_out


def test_a_guest_plays_and_chats_in_lines(cli, evening, monkeypatch):
    hosting = evening.host("santase", ["guest", "bot:easy"])
    monkeypatch.setenv("PARLOUR_DB", str(evening.path("Ana")))
    words = "join", evening.invitation, "--name", "Ana", "--plain"
    out = cli(*words, typed="hint\nsay good evening\nresign\n").out
    assert "allow no hints" in out
    assert "nobody chose the deal" in out
    assert "Ana: good evening" in map(str, hosting.take_notices())
    assert cli.json("audit", "last")[0]["marks"] == ["shared-seed"]


def test_a_club_lists_the_table_that_a_member_opens(cli, evening):
    club = evening.club().invitation()
    seats = "--player", "guest", "--player", "bot:easy"
    opened = cli("host", "santase", *seats, "--at", club, "--plain").out
    (invitation,) = re.findall(r"^parlour://.*", opened, re.MULTILINE)
    assert invitation in cli("join", club, "--plain").out.splitlines()


@pytest.mark.parametrize(
    "words",
    [
        "show --as Ana",
        "show --open",
        "replay --plain --open",
        "review --as Ana",
        "export --open",
        "export --format jsonl",
        "fork --move 0 --open",
        "export --format html --deal 1 --open",
    ],
)
def test_no_command_opens_a_running_hosted_game(cli, evening, words):
    evening.host("santase", ["guest", "bot:easy"])
    play_out(evening.join("Ana"), 2)
    assert "guests" in cli.refusal(*words.split(), "last")


def test_auditing_a_deal_gives_no_seed_of_a_hosted_game(cli, evening, log):
    evening.host("santase", ["guest", "bot:easy"])
    play_out(evening.join("Ana"), 1)
    said = "".join(cli("audit", "last", "--deal", 1, "--open", status=1))
    assert "has guests" in said
    assert log.store.read("last").history.setup.seed not in said


def test_exporting_all_leaves_out_a_running_hosted_game(cli, evening, log):
    own = log.new_game("war")
    evening.host("santase", ["guest", "bot:easy"])
    play_out(table := evening.join("Ana"), 1)
    done = cli("export", "--all", "--open")
    assert own.id in done.out
    assert table.id not in done.out
    assert table.id[:8] in done.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("host poker --plain", "no seat for a guest"),
        (
            "host santase --player Ana --player bot:easy --plain",
            "no seat for a guest",
        ),
        ("host belote -o tarket=5 --plain", "target"),
        ("join parlour://nowhere --plain", "not a whole invitation"),
    ],
)
def test_a_table_that_cannot_be(cli, words, cause):
    assert cause in cli.refusal(*words.split())


def test_no_network_library_is_imported_until_it_is_needed():
    script = (
        "import sys, parlour, tui.app.launch, tui.app.lobby.screen\n"
        "from parlour.__main__ import main\n"
        "main(['list']), main(['play', 'war', '--plain'])\n"
        "assert not {'websockets', 'cryptography'} & {*sys.modules}"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input=b"", capture_output=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="No systemd")
def test_systemd_accepts_the_manuals_unit(tmp_path):
    page = (Path(__file__).parents[3] / "docs/club.md").read_text("utf-8")
    (unit,) = re.findall(r"```ini\n(.*?)```", page, re.DOTALL)
    path = tmp_path / "parlour.service"
    path.write_text(unit.replace("/opt/parlour/bin/parlour", sys.executable))
    done = subprocess.run(
        ["systemd-analyze", "verify", path], capture_output=True
    )
    assert (done.returncode, done.stdout + done.stderr) == (0, b"")
