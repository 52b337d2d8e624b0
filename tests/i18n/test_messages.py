import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import blackjack_tui
from blackjack_tui.i18n import t, use_language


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
        "error.in"
    ]


def test_every_key_in_the_source_has_a_message():
    sections = "|".join({key.split(".")[0] for key in ENGLISH})
    source = "".join(p.read_text("utf-8") for p in Path(blackjack_tui.__path__[0]).rglob("*.py"))
    used = set(re.findall(rf'(?<!f)"((?:{sections})\.[\w-]+)"', source)) - {
        "settings.toml",
        "table.tcss",
    }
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
