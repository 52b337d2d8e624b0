import errno
import os

import pytest

from blackjack_tui.errors import UserError
from blackjack_tui.files import LARGEST_FILE, read_text, save_file
from blackjack_tui.i18n import explain

ROWS = ",2,3,4,5,6,7,8,9,10,A\n16,S,S,S,S,S,H,H,H,H,H\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("내 차트 – ♠\n" + ROWS, form) for form in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
        ("하드" + ROWS.replace("H", "히트"), "cp949"),
        (ROWS.replace("16", "13–16"), "cp1252"),
        (ROWS.replace("16", "Hard\u00a016"), "cp1252"),
        ("insurance +3\n", "ascii"),
        ("13 v 2 hit below −1", "utf-8"),
        ("16 v 10 stand ≥0\n", "utf-8"),
        ("", "ascii"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editors_file_gives_the_same_text(tmp_path, text, encoding, newline):
    (path := tmp_path / "file").write_bytes(text.replace("\n", newline).encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "no file"), (b"PK\x03\x04", "as CSV"), (b"H" * (LARGEST_FILE + 1), "larger than")],
    ids=["missing", "workbook", "large"],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, data, cause):
    path = tmp_path / "file"
    if data:
        path.write_bytes(data)
    with pytest.raises(UserError) as refused:
        read_text(path)
    assert cause in explain(refused.value) and str(path) in explain(refused.value)


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    save_file(path := tmp_path / "card.html", b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_file(path, b"new")
    assert path.read_bytes() == b"old" and list(tmp_path.iterdir()) == [path]


def test_a_save_removes_the_drafts_that_kills_left(tmp_path):
    others = {".settings.toml.bak", "settings.toml.1", ".card.html.7"}
    for name in (".settings.toml.4242", ".settings.toml.7", *others):
        (tmp_path / name).touch()
    save_file(tmp_path / "settings.toml", b"")
    assert {path.name for path in tmp_path.iterdir()} == {"settings.toml", *others}


def test_a_save_outlasts_another_that_removes_its_draft(tmp_path, monkeypatch):
    def another_save(descriptor):
        monkeypatch.undo()
        (tmp_path / f".card.html.{os.getpid()}").unlink()

    if os.name == "nt":
        pytest.skip("Windows does not let an open file be removed")
    monkeypatch.setattr(os, "fsync", another_save)
    save_file(path := tmp_path / "card.html", b"new")
    assert path.read_bytes() == b"new"
