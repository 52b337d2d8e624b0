"""The docs against the files and the code that they speak of."""

import re
from pathlib import Path

import pytest

from blackjack_tui.store.settings import DEFAULTS
from blackjack_tui.ui.keys import PICKS, Key

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("settings.md", set(DEFAULTS) - {"keys"}),
        ("commands.md", {key.id for key in Key if key not in PICKS}),
    ],
)
def test_every_setting_and_key_is_listed(page, names):
    assert names - set(re.findall(r"`(\w+)`", (ROOT / "docs" / page).read_text("utf-8"))) == set()
