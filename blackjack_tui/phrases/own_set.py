"""What is wrong, or odd, in a player's own indices."""

from blackjack_tui.counting.own_index import OwnIndexSet
from blackjack_tui.counting.own_set import IndexDoubt, far_lines, place
from blackjack_tui.counting.strategy import StrategyOptions, every_play
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.table import spot_words
from blackjack_tui.solver.cache import Cache
from blackjack_tui.solver.index_plays import IndexPlay


def check_own_set(options: StrategyOptions, cache: Cache) -> list[str]:
    """Refuse a line that cannot be played at this table, and point out those far from ours."""
    own, rules, system = options.index_set, options.rules, options.system
    if not isinstance(own, OwnIndexSet) or system is None:
        return []
    solved = every_play(rules, system, cache)
    if not solved:
        return []
    placed = place(own, solved, cache.chart(rules))
    if placed.refused:
        number, problem = placed.refused[0].line.number, _problem(placed.refused[0])
        raise UserError("index_list.line", path=own.path, line=number, problem=problem)
    return [
        t("index_list.note", line=doubt.line.number, problem=_problem(doubt))
        for doubt in far_lines(placed, solved, rules, system)
    ]


def own_set_refusal(options: StrategyOptions, cache: Cache) -> str:
    """For the game, which goes on without the line. Nothing if there is no such line."""
    try:
        check_own_set(options, cache)
    except UserError as refusal:
        return t("index_list.left_out", problem=refusal)
    return ""


def _problem(doubt: IndexDoubt) -> UserError:
    ours = doubt.plays[0]
    return UserError(
        f"index_list.{doubt.kind}",
        hand=spot_words(doubt.line.spot),
        yours=signed(doubt.line.index_over(ours.below)),
        index=signed(ours.learnt),
        plays="; ".join(map(_play_words, doubt.plays)),
        earlier=doubt.earlier,
        later=doubt.line.number,
        **_moves(ours),
    )


def _play_words(play: IndexPlay) -> str:
    return t("index_list.play", index=signed(play.learnt), **_moves(play))


def _moves(play: IndexPlay) -> dict[str, str]:
    return {
        "below": t(f"doing.{play.below}"),
        "above": t(f"doing.{play.at_or_above}"),
    }
