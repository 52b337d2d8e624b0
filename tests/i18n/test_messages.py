import re
import subprocess
import sys
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import blackjack_tui
from blackjack_tui.i18n import t, use_language
from tests.support import copy_folder


def catalogue(language):
    path = Path(blackjack_tui.__path__[0], "i18n", f"{language}.toml")
    sections = tomllib.loads(path.read_text("utf-8"))
    return {f"{name}.{key}": text for name, part in sections.items() for key, text in part.items()}


ENGLISH, KOREAN = catalogue("en"), catalogue("ko")


def fields(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def test_both_languages_have_every_message():
    singular = {key for key in ENGLISH | KOREAN if key.endswith("_one") and key[:-4] in ENGLISH}
    assert ENGLISH.keys() - singular == KOREAN.keys() - singular


def test_both_languages_fill_in_the_same_values():
    assert [key for key in KOREAN if fields(KOREAN[key]) != fields(ENGLISH[key])] == []


def test_no_sentence_is_left_in_english():
    assert [k for k, text in KOREAN.items() if text == ENGLISH[k] and " " in text.strip()] == [
        "board.help_score",
        "error.in",
    ]


def test_every_key_in_the_source_has_a_message():
    sections = "|".join({key.split(".")[0] for key in ENGLISH})
    source = "".join(p.read_text("utf-8") for p in Path(blackjack_tui.__path__[0]).rglob("*.py"))
    used = set(re.findall(rf'(?<!f)"((?:{sections})\.[\w-]+)"', source)) - {"settings.toml"}
    assert len(used) > 200 and used - ENGLISH.keys() == set()


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:ko:en"}, "ko"),
        ({"LANG": "kok_IN"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, code):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    use_language("auto")
    assert t("language.code") == code


def test_one_chip_is_singular():
    assert t("worth.risk", bankroll="1", risk="5%").startswith("With 1 chip, ")
    assert t("worth.risk", bankroll="21", risk="5%").startswith("With 21 chips, ")


def test_adding_a_language_is_adding_its_file(tmp_path):
    copy = copy_folder(blackjack_tui.__path__[0], tmp_path / "blackjack_tui") / "i18n"
    english = (copy / "en.toml").read_text("utf-8")
    (copy / "de.toml").write_text(english.replace("house edge", "Hausvorteil"), "utf-8")
    (tmp_path / "settings.toml").write_text('language = "de"')
    command = [sys.executable, "-m", "blackjack_tui", "edge", "--data-dir", tmp_path]
    assert b"Hausvorteil" in subprocess.check_output(command, cwd=tmp_path)
