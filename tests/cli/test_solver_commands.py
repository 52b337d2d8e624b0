import subprocess
import sys

import pytest

COMMANDS = [
    ("replay", "--cards", "T A 9 K", "--actions", "insure"),
    ("ev", "8,8", "A"),
    ("edge",),
    ("chart",),
    ("chart", "--diff", "european"),
    ("count", "2 5 K"),
    ("stats",),
    ("history",),
]


def test_ev_lists_just_the_legal_moves(run):
    found = run("ev", "T,6", "10", "--seen", "5 5 4", "--json").json
    assert (found["best"], list(found["ev"])) == (
        "surrender",
        ["hit", "stand", "double", "surrender"],
    )
    assert sum(found["dealer"].values()) == pytest.approx(1)
    assert list(run("ev", "A 3 4", "4", "--json").json["ev"]) == ["hit", "stand"]


def test_edge_names_all_eleven_rules_and_uses_the_saved_table(run, home):
    home.mkdir()
    (home / "settings.toml").write_text('rules = "H17 LS"')
    found = run("edge", "--json").json
    assert found["rules"] == "6D H17 DOA DAS LS SP4 NRSA NHSA PEEK 3:2 75%"
    assert found["player_ev"] == pytest.approx(-0.00527, abs=1e-5)
    assert run("edge", "--seen", "5 " * 24, "--json").json["player_ev"] > 0


def test_chart_diff_lists_the_cells_that_change(run):
    found = run("chart", "--rules", "LS", "--diff", "H17 LS", "--json").json["differences"]
    assert {"hand": "pair 8", "up": "A", "from": "P", "to": "Rp"} in found and len(found) == 6


@pytest.mark.parametrize(("form", "row"), [("md", "| pair A | P |"), ("html", "<th>pair A</th>")])
def test_chart_formats(run, form, row):
    assert row in run("chart", "--format", form).out


def test_count(run):
    found = run("count", "2 5 K A 7 3", "--system", "hi-lo", "--rules", "6D", "--json").json
    assert found == pytest.approx({"running": 1, "true": 0.17, "decks_left": 5.88}, abs=0.005)
    found = run("count", "7h 7s", "--system", "red-7", "--json").json
    assert (found["running"], found["true"]) == (-11, None)


def test_indices_are_ranked_and_shown_in_the_chart(run, cache_dir, home):
    home.mkdir()
    (home / "cache").symlink_to(cache_dir)
    found = run("indices", "--rules", "6D", "--json").json
    gains = [play["gain"] for play in found["plays"]]
    assert gains == sorted(gains, reverse=True) and found["insurance"] == pytest.approx(3, abs=0.1)
    assert all(-10 <= play["index"] <= 10 for play in found["plays"])
    chart = run("chart", "--rules", "6D", "--indices", "--json").json["chart"]
    assert chart["hard 15"]["T"] == "H S>=+4"
    assert "15 against a ten" in run("indices", "--rules", "6D").out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("ev", "16", "T"), "a total, not a hand: give its cards, such as 10,6"),
        (("ev", "soft 18", "9"), "such as A,7"),
        (("ev", "T,6,9", "9"), "already bust"),
        (("ev", "As,As", "9", "--rules", "1D"), "too many of A♠"),
        (("ev", "T,x", "9"), '"x" is not a card'),
        (("edge", "--rules", "H71"), "did you mean H17?"),
        (("edge", "--rules", "1D", "--seen", "T" * 16 + "98765432" * 4), "too few cards"),
        (("chart", "--format", "cvs"), "did you mean csv?"),
        (("count", "2", "--system", "hilo"), "did you mean hi-lo?"),
        (("drill", "--only", "pair"), "did you mean pairs?"),
        (("stast",), "did you mean stats?"),
        (("--bet", "501"), "1 to 500"),
        (("--bots", "5"), "0 to 4"),
        (("--lang", "fr"), "en, ko"),
        (("--bogus",), "--bogus"),
        ((), "needs a terminal"),
    ],
    ids=str,
)
def test_bad_input_gets_one_message(run, args, cause):
    assert cause in run(*args).refusal


@pytest.mark.parametrize("args", COMMANDS, ids=" ".join)
def test_people_get_their_language_and_programs_get_english(run, home, args):
    english, korean = (run(*args, "--lang", language).out for language in ("en", "ko"))
    assert english != korean and "\x1b" not in english + korean
    assert run(*args, "--lang", "ko", "--json").out.isascii()
    assert [path.name for path in home.glob("*")] in ([], ["cache"])


def imported_by(code):
    script = f"import atexit, sys; atexit.register(lambda: print(*sys.modules)); {code}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()[-1].decode("ascii").split())


@pytest.mark.parametrize("args", COMMANDS, ids=" ".join)
def test_a_command_with_no_screen_does_not_import_textual(args):
    assert "textual" not in imported_by(f"from blackjack_tui.cli import main; main({list(args)})")


def test_the_lobby_imports_nothing_heavy():
    modules = imported_by("import blackjack_tui.cli.play, blackjack_tui.ui.app")
    assert "textual" in modules and not modules & {"numpy", "textual_plot", "fsrs", "tomlkit"}


def test_help_is_a_command_too(run):
    assert run("help") == run("--help") and run("help", "ev") == run("ev", "--help")
    assert "...\n" not in run("help").out.split("Commands:")[1]
    assert run("help").out.index("simulate") < run("help").out.index("--data-dir")
