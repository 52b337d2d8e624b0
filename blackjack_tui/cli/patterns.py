"""`blackjack patterns`."""

import click

from blackjack_tui.cli.options import json_option, with_setup
from blackjack_tui.cli.output import print_json, print_rules, print_table, say
from blackjack_tui.cli.setup import Setup
from blackjack_tui.engine.cards import value_name
from blackjack_tui.i18n import t, use_language
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.solver.chart import Chart
from blackjack_tui.strategy.patterns import NO_INSURANCE, Pattern, charlie_patterns, patterns_of


@click.command()
@json_option
@with_setup
def patterns(setup: Setup, as_json: bool) -> None:
    """The chart as a few sentences to learn, most valuable first."""
    rules = setup.rules
    chart = setup.cache().chart(rules)
    found = patterns_of(chart)
    if as_json:
        use_language("en")
        # What has no cell of its own in `chart --json` stands apart.
        listed = [_pattern_json(chart, pattern) for pattern in found if pattern != NO_INSURANCE]
        apart: dict[str, object] = {"insurance": pattern_words(NO_INSURANCE)}
        if rules.charlie:
            apart["charlie"] = list(map(pattern_words, charlie_patterns(rules, chart)))
        print_json({"rules": str(rules), "patterns": listed, **apart})
        return
    print_rules(rules)
    say(t("pattern.title", count=len(found)) + "\n", "bold")
    print_table(
        None, [(str(n), pattern_words(p)) for n, p in enumerate(found, 1)], "rl", tight=True
    )
    if rules.charlie:
        say(f"\n{t('pattern.charlie')}\n", "bold")
        say("\n".join(map(pattern_words, charlie_patterns(rules, chart))))
    say("\n" + t("pattern.soft_note"), "dim")


def _pattern_json(chart: Chart, pattern: Pattern) -> dict[str, object]:
    cells = [
        {"hand": spot.row, "up": value_name(spot.up), "play": chart.code(spot)}
        for spot in pattern.spots
    ]
    return {"text": pattern_words(pattern), "cells": cells}
