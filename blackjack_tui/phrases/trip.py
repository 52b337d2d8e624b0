"""A trip to the casino in words, and the words of "Before you go"."""

from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import chance, rough
from blackjack_tui.phrases.rules import table_name
from blackjack_tui.training.trip import PAIR_PAYS, Scene, Sign, Trip, TripLesson, pair_bet_ev


def trip_title(trip: Trip) -> str:
    rounds = t("casino.rounds", count=trip.rounds)
    return t("trip.title", count=trip.hours, rounds=rounds)


def trip_sentences(trip: Trip, bankroll: int | None = None) -> list[str]:
    """Say what to bring, and then what to expect."""
    if not trip.bring:
        return [t("worth.no_risk"), ""]
    low, high = (
        t("trip.up" if end > 0 else "trip.down", chips=rough(end)) for end in (trip.low, trip.high)
    )
    average = "trip.win" if trip.expected > 0 else "trip.cost"
    said = [
        t("trip.bring", chips=f"{trip.bring:,}"),
        t("trip.enough"),
        t("trip.range", low=low, high=high),
        t(average, chips=rough(trip.expected), ahead=chance(trip.ahead)),
    ]
    if bankroll and trip.ruin is not None:
        said.append(t("trip.ruin", bankroll=f"{bankroll:,}", risk=chance(trip.ruin)))
    return said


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
        table, bet, bring = table_name(lesson.rules), f"{lesson.bet:,}", f"{trip.bring:,}"
        said.insert(1, t("trip.last_money", count=trip.hours, table=table, bet=bet, bring=bring))
    return said
