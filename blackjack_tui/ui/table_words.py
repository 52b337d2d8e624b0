"""What the table says around the cards, given the run of play."""

from rich.text import Text

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.money import FIRST_STACK, money, signed_money
from blackjack_tui.engine.rules import CSM
from blackjack_tui.engine.state import Phase
from blackjack_tui.game.flow import Flow
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import bet_words, held_words, verdict_words
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.rules import short_rules, table_name
from blackjack_tui.phrases.table import insurance_words
from blackjack_tui.training.counting import count_of
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.buttons import Button, move_buttons
from blackjack_tui.ui.widgets.talk import Remark, graded

_SHOE_CELLS = 8


def title(session: Session, flow: Flow, p: Palette) -> Text:
    rules = flow.view.rules
    name = t("table.practice_short") if session.practice else table_name(rules)
    return Text.assemble((name, "bold"), (f" · {short_rules(rules)}", p.dim))


def shoe_and_chips(session: Session, flow: Flow, p: Palette) -> Text:
    view = flow.view
    left = round(_SHOE_CELLS * (1 - view.dealt / view.shoe_size))
    return Text.assemble(
        (f"{t('table.shoe')} ", p.dim),
        "▰" * left,
        ("▱" * (_SHOE_CELLS - left), p.faint),
        (f"   {t('table.chips')} ", p.dim),
        (money(view.seats[session.table.seat].chips), f"bold {p.accent}"),
    )


def score(session: Session, flow: Flow, p: Palette) -> Text:
    tally, parts = session.tally, [t("table.hands", count=flow.rounds)]
    if tally.decisions and flow.coach.mode != "off":
        right = share(tally.decisions - tally.mistakes, tally.decisions)
        parts.append(t("table.right", share=right))
    return Text(" · ".join(parts) if flow.rounds else "", p.dim)


def table_buttons(session: Session, flow: Flow) -> tuple[Button, ...]:
    if not flow.between_rounds:
        return move_buttons(flow.question)
    if session.table.broke:
        label = t("table.new_stack", chips=money(FIRST_STACK))
        return (Button("Enter", label, "deal", primary=True),)
    auto = t("table.auto_on" if session.settings.auto_deal else "table.auto_off")
    return (
        Button("Enter", t("table.deal"), "deal", primary=True),
        Button("↓", t("table.less"), "less", flow.stake > 1),
        Button("↑", t("table.more"), "more", flow.stake < session.most_bet),
        Button("B", t("table.type_bet"), "type_bet"),
        Button("A", auto, "auto_deal"),
    )


def status_line(session: Session, flow: Flow, p: Palette) -> Text:
    """The countdown's row, while it has nothing to time."""
    if not flow.ready:
        return Text(t("table.seating"), p.dim)
    if flow.between_rounds and session.table.broke:
        return Text(t("table.broke"), f"bold {p.warn}")
    if flow.watching:
        return Text(t("table.watching"), p.accent)
    if not flow.between_rounds:
        return Text()
    bet = (t("table.next_bet", bet=flow.stake), f"bold {p.accent}")
    return Text.assemble(bet, (f"   {t('table.bet_keys')}", p.dim))


def notices(session: Session, flow: Flow) -> list[Remark]:
    """The most urgent first."""
    view, said = flow.view, []
    seat = view.seats[session.table.seat]
    if flow.question and view.phase is Phase.OFFER:
        even_money = Move.EVEN_MONEY in legal_moves(view)
        said.append(Remark(t("table.even_money" if even_money else "table.insurance"), "accent"))
    if seat.insurance_net:
        words = insurance_words(seat)
        said.append(Remark(words, "good" if seat.insurance_net > 0 else "bad"))
    elif seat.insurance:
        said.append(Remark(t("table.insured", price=money(seat.insurance)), "dim"))
    if flow.shuffled and (view.rules.penetration != CSM or session.system):
        said.append(Remark(_shuffle_words(session, flow), "accent"))
    if flow.timed_out:
        said.append(Remark(t(f"table.timed_out_{flow.timed_out}"), "warn"))
        if session.settings.auto_deal and flow.between_rounds:
            said.append(Remark(t("table.auto_stopped"), "warn"))
    if flow.bet_check and not flow.bet_check.right and flow.coach.mode != "off":
        said.append(Remark(bet_words(flow.bet_check), "warn"))
    if view.phase is Phase.BETTING and len(seat.hands) + bool(seat.insurance) > 1:
        said.append(Remark(t("table.round_net", net=signed_money(seat.net))))
    return said


def verdict(flow: Flow) -> Remark | None:
    coach = flow.coach
    if coach.verdict is None or coach.mode == "off":
        return None
    advice, decision, move, cost = coach.verdict
    if decision.held:
        return graded(held_words(advice, move), right=False)
    words = verdict_words(advice, move)
    if coach.stale:
        return Remark(f"{'✗' if cost else '✓'} {t('coach.earlier', words=words)}", "dim")
    return graded(words, right=not cost)


def joining_words(session: Session) -> str:
    """For a player who sits down at a round, or a shoe, that is already under way."""
    table, system = session.table, session.system
    said = [t("table.resumed")] * table.in_round
    if system and table.view.seen:
        said.append(t("count.so_far", running=signed(count_of(system, table.view).running)))
    if system and not system.balanced:
        said.append(t("count.chart_alone"))
    return " ".join(said)


def _shuffle_words(session: Session, flow: Flow) -> str:
    if flow.view.ran_out:
        return t("count.reshuffled" if session.system else "table.reshuffled")
    if session.system:
        return t("count.shuffled", start=signed(session.system.first_count(flow.view.rules.decks)))
    return t("table.shuffled")
