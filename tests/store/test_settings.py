import codecs

import pytest

from blackjack_tui.engine.shorthand import parse_rules
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.settings_file import load_settings, save_settings

TEXT = '# 내 테이블\nrules = "2D H17"  # downtown\ntimer = 30\nauto_deal = true\n'
MEANT = Settings(rules=parse_rules("2D H17"), timer=30, auto_deal=True)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "cp949"),
    ],
)
def test_any_editors_file_is_read_and_saved_in_kind(path, mark, encoding, newline):
    def saved(text):
        return mark + text.replace("\n", newline).encode(encoding)

    path.write_bytes(saved(TEXT))
    assert load_settings(path) == MEANT
    save_settings(path, {"timer": 5})
    assert path.read_bytes() == saved(TEXT.replace("30", "5"))


@pytest.mark.parametrize(
    "text",
    [TEXT.upper(), 'Rules = “2d h17”\nTimer = "30"\nauto-deal = yes', TEXT.replace('"', "")],
)
def test_what_people_type(path, text):
    path.write_text(text, "utf-8")
    assert load_settings(path) == MEANT
    save_settings(path, {"timer": 5})
    assert load_settings(path).timer == 5


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        ("timer = -1", ["timer", "0 to 3600"]),
        ("bet = 2.5", ["bet", "1 to 500"]),
        ('coach = "loud"', ["coach", "review, strict, show, off"]),
        ('rules = "H71"', ["rules", "did you mean H17?"]),
        ("ramp = [10, 0]", ["ramp", "1 to 500"]),
        ("timr = 5", ["did you mean timer?"]),
        ("bet = 5\nBET = 6", ["given twice"]),
        ("bet 5", ["not valid TOML", "line 1"]),
    ],
)
def test_a_wrong_value_names_the_file_the_key_and_what_is_allowed(path, text, causes):
    path.write_text(text)
    for attempt in (load_settings, lambda path: save_settings(path, {"bots": 1})):
        with pytest.raises(UserError) as refused:
            attempt(path)
        assert all(cause in explain(refused.value) for cause in (str(path), *causes))
    assert path.read_text() == text


def test_a_new_file_holds_the_defaults(path):
    save_settings(path, {})
    assert load_settings(path) == Settings() and "# The coach: review" in path.read_text()


def test_flags_are_not_saved_along_with_a_change(sit):
    session = sit(timer=3, rules="1D")
    session.change(theme="midnight")
    assert load_settings(session.places.settings) == Settings(theme="midnight")


def test_full_width_letters_and_digits_are_read(tmp_path):
    (path := tmp_path / "settings.toml").write_text('speed = "ｆａｓｔ"\nbet = "２５"\n', "utf-8")
    assert load_settings(path) == Settings(speed="fast", bet=25)
