"""A sheet of chart cells for the terminal, a spreadsheet, Markdown or the printer."""

import re

from blackjack_tui.cli.output import print_csv, print_table, say
from blackjack_tui.i18n import t
from blackjack_tui.phrases.printed import printed_page
from blackjack_tui.phrases.sheet import ChartSheet

_COLOURS = {"H": "default", "S": "yellow", "D": "green", "P": "cyan", "R": "red"}


def write(form: str, sheet: ChartSheet, wallet: str = "") -> None:
    if form == "csv":
        print_csv([sheet.heading, *sheet.rows])
    elif form == "html":
        print(printed_page(sheet, wallet))
    elif form == "md":
        _markdown(sheet)
    else:
        _terminal(sheet)


def _terminal(sheet: ChartSheet) -> None:
    from rich.text import Text

    def painted(cell: str) -> Text:
        code, *plays = cell.split()
        return Text.assemble((code, _COLOURS.get(code[0], "")), *((f"\n{p}", "dim") for p in plays))

    sheet = sheet.for_people()
    say(sheet.title, "bold")
    say("\n".join(sheet.about) + "\n", "dim")
    if sheet.rows:
        rows = ([Text(name), *map(painted, cells)] for name, *cells in sheet.rows)
        print_table(sheet.heading, rows, tight=True)
        say("\n" + "\n".join(sheet.notes), "dim")


def _markdown(sheet: ChartSheet) -> None:
    sheet = sheet.for_people()
    rows = (sheet.heading, ["---"] * len(sheet.heading), *sheet.rows)
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    about, notes = ([_in_markdown(line) for line in part] for part in (sheet.about, sheet.notes))
    print(f"# {sheet.title}", *about, table, *notes, sep="\n\n")
    if sheet.patterns:
        print(f"\n## {t('pattern.title', count=len(sheet.patterns))}\n")
        for number, pattern in enumerate(sheet.patterns, 1):
            print(f"{number}. {_in_markdown(pattern)}")


def _in_markdown(text: str) -> str:
    """Notes may quote the player, and a range in Korean has a tilde."""
    return re.sub(r"[\\`*_\[\]<>~$&|]", r"\\\g<0>", text)
