"""The words of "Before you go"."""

from blackjack_tui.i18n import t
from blackjack_tui.learning.trip_lesson import PAIR_PAYS, Scene, Sign, TripLesson, pair_bet_ev
from blackjack_tui.phrases.rules import short_rules
from blackjack_tui.phrases.worth import rough

_SIDE_BET_DECKS = 6


def sign_words(sign: Sign) -> list[str]:
    """The stakes, then the rules."""
    rules = sign.rules
    lines = [
        t("trip.minimum", least=sign.least),
        t("rule.decks", count=rules.decks),
        t("trip.hits_17" if rules.hit_soft_17 else "trip.stands_17"),
        t("trip.doubles" if rules.double_after_split else "trip.no_doubles"),
        t("trip.extras" if rules.surrender else "trip.no_extras"),
    ]
    wins, stake = rules.blackjack_pays.split(":")
    return [*lines, t("trip.pays", wins=wins, stake=stake)]


def sign_cost(lesson: TripLesson, sign: Sign) -> tuple[str, str]:
    edge = t("edge.house", edge=f"{lesson.edge(sign.rules):.2%}")
    return t("trip.an_hour", chips=rough(lesson.cost(sign))), edge


def floor_moral(lesson: TripLesson) -> str:
    moral = t(f"trip.moral_{lesson.floors.question.name}")
    if lesson.floors.question.name != "payout" or lesson.house_edge is None:
        return moral
    return f"{moral} {t('trip.house', edge=f'{lesson.house_edge:.2%}')}"


def scene_moral(scene: Scene) -> str:
    edge = f"{-pair_bet_ev(_SIDE_BET_DECKS):.0%}"
    return t(f"trip.{scene.name}_why", pays=PAIR_PAYS, decks=_SIDE_BET_DECKS, edge=edge)


def last_words(lesson: TripLesson) -> list[str]:
    said = [t("trip.last_table"), t("trip.last_manners"), t("trip.last_card")]
    if trip := lesson.trip():
        table, bet, bring = short_rules(lesson.rules), f"{lesson.bet:,}", f"{trip.bring:,}"
        said.insert(1, t("trip.last_money", count=trip.hours, table=table, bet=bet, bring=bring))
    return said
