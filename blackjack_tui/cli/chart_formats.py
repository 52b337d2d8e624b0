"""A sheet of chart cells for the terminal, a spreadsheet, Markdown or the printer."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from blackjack_tui.cli.output import print_csv, print_table, say
from blackjack_tui.i18n import t

CODES = ("H", "S", "Dh", "Ds", "P", "Rh", "Rs", "Rp")
_COLOURS = {"H": "default", "S": "yellow", "D": "green", "P": "cyan", "R": "red"}
_PAGE = """\
<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<title>{title}</title>
<style>
@page {{ margin: 10mm }}
body {{ font: 9pt sans-serif; max-width: 180mm; margin: auto; print-color-adjust: exact }}
h1 {{ font-size: 13pt; margin: 0 }}
p {{ margin: 2mm 0 }}
table {{ border-collapse: collapse; width: 100%; table-layout: fixed }}
th, td {{ border: 1px solid #999; text-align: center; padding: 0.6mm 0 }}
small {{ font-size: 6pt }}
.S {{ background: #fde68a }} .D {{ background: #bbf7d0 }}
.P {{ background: #bae6fd }} .R {{ background: #fecaca }}
</style>
<h1>{title}</h1>
{about}
<table>
{rows}
</table>
{notes}
</html>"""


class Sheet(NamedTuple):
    title: str
    about: list[str]
    heading: list[str]
    rows: list[list[str]]
    """A chart row's name, then cells: a code and any index plays, separated by spaces."""
    notes: list[str]

    def for_people(self) -> "Sheet":
        heading = [t(f"chart.{name}") if len(name) > 1 else name for name in self.heading]
        rows = [[_row_name(name), *cells] for name, *cells in self.rows]
        legend = ", ".join(f"{code} {t(f'code.{code}')}" for code in CODES)
        return self._replace(heading=heading, rows=rows, notes=[*self.notes, legend])


def _row_name(row: str) -> str:
    kind, name = row.split()
    return f"{t(f'chart.{kind}').lower()} {name}"


def _terminal(sheet: Sheet) -> None:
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


def _markdown(sheet: Sheet) -> None:
    sheet = sheet.for_people()
    rows = (sheet.heading, ["---"] * len(sheet.heading), *sheet.rows)
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    print(f"# {sheet.title}", *sheet.about, table, *sheet.notes, sep="\n\n")


def _html(sheet: Sheet) -> None:
    def cell(text: str) -> str:
        code, *plays = map(escape, text.split())
        return f'<td class="{code[0]}">{code}{"".join(f" <small>{p}</small>" for p in plays)}</td>'

    def paragraphs(texts: list[str]) -> str:
        return "\n".join(f"<p>{escape(text)}</p>" for text in texts)

    sheet = sheet.for_people()
    rows = ["".join(f"<th>{escape(name)}</th>" for name in sheet.heading)]
    rows += [f"<th>{name}</th>{''.join(map(cell, cells))}" for name, *cells in sheet.rows]
    page = _PAGE.format(
        language=t("language.code"),
        title=escape(sheet.title),
        about=paragraphs(sheet.about),
        rows="\n".join(f"<tr>{row}</tr>" for row in rows),
        notes=paragraphs(sheet.notes),
    )
    # Plain ASCII survives a shell that re-encodes what is redirected.
    print(page.encode("ascii", "xmlcharrefreplace").decode())


WRITERS: dict[str, Callable[[Sheet], None]] = {
    "table": _terminal,
    "csv": lambda sheet: print_csv([sheet.heading, *sheet.rows]),
    "md": _markdown,
    "html": _html,
}
