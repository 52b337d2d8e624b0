"""A sheet of chart cells for the terminal, a spreadsheet, Markdown or the printer."""

import re
from collections.abc import Callable, Sequence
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
p {{ margin: 1mm 0; font-size: 8pt }}
aside {{ columns: 2; margin-top: 2mm }}
aside p {{ margin: 0 0 0.5mm; font-size: 7pt; break-inside: avoid }}
table {{ border-collapse: collapse; width: 100%; table-layout: fixed }}
th, td {{ border: 1px solid #999; text-align: center; padding: 0.2mm 0; line-height: 1.15 }}
h2 {{ font-size: 10pt; margin: 2mm 0 1mm }}
ol {{ columns: 2; margin: 0; padding: 0; list-style-position: inside; font-size: 8pt }}
small {{ font-size: 6pt }}
.S {{ background: #fde68a }} .D {{ background: #bbf7d0 }}
.P {{ background: #bae6fd }} .R {{ background: #fecaca }}
</style>
<h1>{title}</h1>
{about}
<table>
{rows}
</table>
{legend}
<aside>
{notes}
</aside>
{patterns}
</html>"""


class Sheet(NamedTuple):
    title: str
    about: list[str]
    heading: list[str]
    rows: list[list[str]]
    """A chart row's name, then cells: a code and any index plays, separated by spaces."""
    notes: list[str]
    patterns: Sequence[str] = ()

    def for_people(self) -> "Sheet":
        heading = [t(f"code.{name}") if len(name) > 1 else name for name in self.heading]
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
    about, notes = ([_in_markdown(line) for line in part] for part in (sheet.about, sheet.notes))
    print(f"# {sheet.title}", *about, table, *notes, sep="\n\n")
    if sheet.patterns:
        print(f"\n## {t('pattern.title', count=len(sheet.patterns))}\n")
        for number, pattern in enumerate(sheet.patterns, 1):
            print(f"{number}. {_in_markdown(pattern)}")


def _in_markdown(text: str) -> str:
    """Notes may quote the player, and a range in Korean has a tilde."""
    return re.sub(r"[\\`*_\[\]<>~$&|]", r"\\\g<0>", text)


def _html(sheet: Sheet) -> None:
    def cell(text: str) -> str:
        code, *plays = map(escape, text.split())
        return f'<td class="{code[0]}">{code}{"".join(f" <small>{p}</small>" for p in plays)}</td>'

    def paragraphs(texts: list[str]) -> str:
        return "\n".join(f"<p>{escape(text)}</p>" for text in texts)

    sheet = sheet.for_people()
    rows = ["".join(f"<th>{escape(name)}</th>" for name in sheet.heading)]
    rows += [f"<th>{name}</th>{''.join(map(cell, cells))}" for name, *cells in sheet.rows]
    title = t("pattern.title", count=len(sheet.patterns))
    patterns = "\n".join(f"<li>{escape(pattern)}</li>" for pattern in sheet.patterns)
    page = _PAGE.format(
        language=t("language.code"),
        title=escape(sheet.title),
        about=paragraphs(sheet.about),
        rows="\n".join(f"<tr>{row}</tr>" for row in rows),
        legend=paragraphs(sheet.notes[-1:]),
        notes=paragraphs(sheet.notes[:-1]),
        patterns=patterns and f"<h2>{title}</h2>\n<ol>\n{patterns}\n</ol>",
    )
    # Plain ASCII survives a shell that re-encodes what is redirected.
    print(page.encode("ascii", "xmlcharrefreplace").decode())


WRITERS: dict[str, Callable[[Sheet], None]] = {
    "table": _terminal,
    "csv": lambda sheet: print_csv([sheet.heading, *sheet.rows]),
    "md": _markdown,
    "html": _html,
}
