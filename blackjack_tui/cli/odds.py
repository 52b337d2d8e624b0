"""`blackjack ev`, `edge` and `count`: what a hand, a table and some seen cards are worth."""

import time

import click

from blackjack_tui.cli.common import (
    json_option,
    no_cache_option,
    print_json,
    print_rules,
    print_table,
    say,
    seen_option,
    system_option,
    with_setup,
)
from blackjack_tui.cli.setup import Setup
from blackjack_tui.counting.systems import count_cards
from blackjack_tui.engine.cards import ACE, remaining, total
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import Hand, pose
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import t, use_language
from blackjack_tui.phrases.coach import dealer_endings, reason_words
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.rules import edge_words
from blackjack_tui.phrases.table import capital, move_name, total_words
from blackjack_tui.readers.cards import read_cards, refuse_total
from blackjack_tui.strategy.advice import Strategy, StrategyOptions, advise
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.strategy.reasons import reason_for_best


@click.command()
@click.argument("hand", nargs=-1, metavar="HAND")
@click.argument("up")
@seen_option
@json_option
@with_setup
def ev(setup: Setup, hand: tuple[str, ...], up: str, seen: str, as_json: bool) -> None:
    """What each move is worth, and why: blackjack ev T,6 10"""
    rules = setup.rules
    refuse_total(" ".join(hand))
    cards, dealer, gone = read_cards(rules.decks, " ".join(hand), up, seen)
    if len(cards) < 2 or len(dealer) != 1:
        raise UserError("ev.cards")
    if total(cards).points > 21:
        raise UserError("ev.bust", points=total(cards).points)
    from blackjack_tui.solver.decision import analyse, insurance_ev

    unseen = remaining(rules.decks, (*cards, *dealer, *gone))
    view = pose(rules, Hand(cards, CHIP), dealer[0])._replace(seen=(*cards, *dealer, *gone))
    moves = legal_moves(view)
    found = analyse(rules, tuple(card.value for card in cards), dealer[0].value, unseen, moves)
    insurance = insurance_ev(unseen) if dealer[0].value == ACE and len(cards) == 2 else None
    chart = setup.cache().chart(rules)
    advice = advise(view, found, Strategy(StrategyOptions(rules), chart))
    pattern, reason = pattern_for(chart, view), reason_for_best(advice)
    if as_json:
        chances = {"bust": found.bust, "dealer": found.dealer}
        use_language("en")
        words = {"reason": reason_words(reason), "pattern": pattern_words(pattern)}
        print_json(
            {"best": found.best, "ev": found.evs, "insurance": insurance, **chances, **words}
        )
        return
    held = f"{','.join(card.face for card in cards)} ({total_words(total(cards))})"
    asked = t("hand.against", hand=held, up=dealer[0].face)
    say(f"{asked}: {move_name(found.best)}", "bold")
    say(reason_words(reason) + "\n")
    ranked = sorted(found.evs.items(), key=lambda item: -item[1])
    rows = [
        (move_name(move), signed(value, ".5f"), f"◀ {t('why.best')}" if move is found.best else "")
        for move, value in ranked
    ]
    print_table((t("why.move"), t("ev.value"), ""), rows, "lrl")
    say(t("ev.meaning"), "dim")
    say(f"\n{pattern_words(pattern)}", "bold")
    say("\n" + t("why.bust", chance=f"{found.bust:.1%}"))
    if insurance is not None:
        say(t("ev.insurance", ev=signed(insurance, ".5f")))
    say("\n" + t("why.dealer"))
    _, names, odds = zip(*dealer_endings(found), strict=True)
    print_table(names, [[f"{chance:.1%}" for chance in odds]], "r" * 7)
    say()
    print_rules(rules)


@click.command()
@seen_option
@no_cache_option
@json_option
@with_setup
def edge(setup: Setup, seen: str, no_cache: bool, as_json: bool) -> None:
    """The house edge, with perfect play and no insurance."""
    rules = setup.rules
    (gone,) = read_cards(rules.decks, seen)
    if gone or no_cache:
        from blackjack_tui.solver.whole_game import WholeGame

        start = time.perf_counter()
        player_ev = WholeGame(rules, remaining(rules.decks, gone)).player_ev()
    else:
        start = time.perf_counter()
        player_ev = setup.cache().chart(rules).player_ev
    seconds = time.perf_counter() - start
    if as_json:
        print_json({"rules": str(rules), "player_ev": player_ev, "seconds": round(seconds, 4)})
        return
    say(capital(edge_words(player_ev)), "bold")
    say(t("edge.detail", ev=signed(player_ev, ".6f"), seconds=seconds))
    print_rules(rules)


@click.command()
@click.argument("cards", nargs=-1)
@system_option
@json_option
@with_setup
def count(setup: Setup, cards: tuple[str, ...], system: str | None, as_json: bool) -> None:
    """The running and true count after some cards."""
    counting, decks = setup.system(system), setup.rules.decks
    (seen,) = read_cards(decks, " ".join(cards))
    running, decks_left, true = count_cards(counting, decks, seen)
    if as_json:
        whole = int(running) if running == int(running) else running
        print_json({"running": whole, "true": true, "decks_left": decks_left})
        return
    say(f"{counting.name}, {t('rule.decks', count=decks)}", "bold")
    rows = [
        (t("count.running"), signed(running)),
        (t("count.true"), "–" if true is None else signed(true, ".2f")),
        (t("count.decks_left"), f"{decks_left:.2f}"),
    ]
    print_table(None, rows, "lr")
    if not counting.balanced:
        say(t("count.by_running", system=counting.name), "dim")
