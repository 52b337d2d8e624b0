import codecs

import pytest

from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain
from blackjack_tui.readers.ramps import read_ramp
from blackjack_tui.readers.rules import parse_rules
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
        (b"", "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "cp949"),
    ],
)
def test_any_editors_file_is_read_and_saved_in_kind(path, mark, encoding, newline):
    def saved(text):
        return mark + text.replace("\n", newline).encode(encoding)

    path.write_bytes(saved(TEXT))
    assert load_settings(path) == MEANT
    save_settings(path, {"timer": 5})
    # UTF-16 that is marked with its byte order is saved in this machine's order.
    form = "utf-16" if mark == codecs.BOM_UTF16_BE else encoding
    assert path.read_bytes().decode(form) == saved(TEXT.replace("30", "5")).decode(form)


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
        ("bet = 2.5", ["bet", "1 to 1000000"]),
        ('coach = "loud"', ["coach", "review, strict, show, off"]),
        ('rules = "H71"', ["rules", "did you mean H17?"]),
        ("ramp = [10, 0]", ["ramp", "1 to 1,000,000"]),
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
    assert path.read_text("utf-8") == text


def test_a_new_file_holds_the_defaults(path):
    save_settings(path, {})
    assert load_settings(path) == Settings() and "# The coach: review" in path.read_text("utf-8")


def test_flags_are_not_saved_along_with_a_change(sit):
    session = sit(timer=3, rules="1D")
    session.preferences.change(theme="midnight")
    assert load_settings(session.preferences.path) == Settings(theme="midnight")


def test_full_width_letters_and_digits_are_read(tmp_path):
    (path := tmp_path / "settings.toml").write_text('speed = "ｆａｓｔ"\nbet = "２５"\n', "utf-8")
    assert load_settings(path) == Settings(speed="fast", bet=25)


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("표", "cp949"),
        ("내 테이블 똠", "cp949"),
        ("Zoë’s “table”…\u00a0= True", "cp1252"),
        ("Привет", "cp1251"),
        ("日本語の表", "cp932"),
        ("♠♥ ✅ \u2028", "utf-16-le"),
        ("“x” = True\u3000", "utf-8"),
    ],
)
@pytest.mark.parametrize("form", ["bet=5\n# {}\n", "# {}\nbet=5", "bet=5 #{0}\nseat = 2\t# {0}"])
def test_the_shortest_file_keeps_its_comment_byte_for_byte(path, comment, encoding, form):
    text = form.format(comment)
    path.write_bytes(text.encode(encoding))
    assert load_settings(path).bet == 5
    save_settings(path, {"bet": 7})
    assert path.read_bytes() == text.replace("5", "7").encode(encoding)


@pytest.mark.parametrize("other", ["", "speed = fast", "speed\u00a0= “fast”"])
@pytest.mark.parametrize("value", ["1_000", "+1000", "0x3e8", "0o1750", "1e3", "'1000'"])
def test_valid_toml_is_read_as_toml(path, value, other):
    path.write_text(f"timer = {value}\n{other}", "utf-8")
    assert load_settings(path).timer == 1000


@pytest.mark.parametrize("ramp", ["$500, $1,000, $2,500", "500-1,000-2,500", "500,1000,2500"])
def test_a_ramps_bets_may_have_marks_of_thousands(path, ramp):
    path.write_text(f'limits = [25, 5000]\nramp = "{ramp}"')
    assert load_settings(path).ramp == read_ramp([500, 1000, 2500])


def test_a_point_that_may_mark_thousands_is_refused(path):
    path.write_text('stack = "20.000"')
    with pytest.raises(UserError) as refusal:
        load_settings(path)
    assert "may mean 20 or 20000" in explain(refusal.value)


def test_valid_toml_over_several_lines_is_left_alone(path):
    path.write_text('index_set = """\nit’s = #1 “x”.csv"""\n', "utf-8")
    assert load_settings(path).index_set == "it’s = #1 “x”.csv"


def test_comments_inside_a_list_outlast_a_change_to_it(path):
    path.write_text("ramp = [ # by count\n  10, # off the top\n  20,\n] # done\n")
    save_settings(path, {"ramp": read_ramp([5, 10, 15])})
    assert load_settings(path).ramp == read_ramp([5, 10, 15])
    assert all(
        note in path.read_text("utf-8") for note in ("# by count", "# off the top", "# done")
    )


def test_the_keys_table_loads_and_outlasts_saving(path):
    path.write_text('bet = 5\n\n[keys]\nhit = j # left hand\nstand = ["k", "#"]\n')
    keys = (("hit", "j"), ("stand", "k,#"))
    save_settings(path, {"bet": 6, "timer": 9})
    assert load_settings(path) == Settings(bet=6, timer=9, keys=keys)
    assert "# left hand" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("speed = a" + " " * 200_000 + "b", "instant, fast"),
        ("ramp = " + "[" * 5000, "more than 20 deep"),
        ("speed = fast\nramp = " + "{a=" * 5000, "more than 20 deep"),
        ('a = ["""\n#""", ' + "[" * 5000, "more than 20 deep"),
        ("a." * 50_000 + "a = 1", "more than 20 deep"),
        ("# a comment\n" * 30_000, "larger than 250 kB"),
        ("bet = 0x" + "f" * 9000, "bet"),
        ("bet = " + "9" * 9000, "bet"),
        ('"\\u001b[2J\\n" = 1', r"\x1b[2J\n"),
    ],
    ids=lambda text: text[:12],
)
def test_an_outlandish_file_gets_one_short_line(path, text, cause):
    path.write_text(text)
    with pytest.raises(UserError) as refused:
        load_settings(path)
    line = explain(refused.value)
    assert cause in line and str(path) in line and line.isprintable() and len(line) < 700


def test_what_would_not_load_is_never_written(path):
    path.write_text("timer = 5\n")
    with pytest.raises(UserError):
        save_settings(path, {"timer": -1})
    assert path.read_text("utf-8") == "timer = 5\n"


def test_a_list_with_comments_may_become_a_ramp_that_names_its_counts(path):
    path.write_text("ramp = [ # by count\n  10,\n  20,\n]\n")
    save_settings(path, {"ramp": read_ramp("25, +1:2x50")})
    assert str(load_settings(path).ramp) == "25, +1:2x50 (hi-lo)"
    assert "# by count" in path.read_text("utf-8")


def test_a_bet_above_the_limits_that_an_older_version_saved_now_loads(path):
    path.write_text("bet = 800\nlimits = [1, 500]\nramp = [100, 400, 800]\n")
    assert load_settings(path) == Settings(bet=800, ramp=read_ramp([100, 400, 800]))


@pytest.mark.parametrize("written", [r"C:\Users\me\mine.txt", r"D:\bj\tens.txt"])
def test_a_windows_path_is_read_as_it_was_meant(path, written):
    path.write_text(f'index_set = "{written}"  # mine\ntimer = 30\n')
    assert load_settings(path) == Settings(index_set=written, timer=30)
