from blackjack_tui.readers.rules import read_rules
from blackjack_tui.ui.routes import Route, TableToCheck
from tests.scenes.staging import Scene

SIGN = "Main floor: two decks, dealer hits soft 17, DAS. Surrender on weekdays."


def refused_table(session):
    try:
        read_rules(SIGN)
    except UnreadRulesError as refusal:
        return Route.RULE_LIST, TableToCheck(refusal.rest, refusal.problems, (1, 500)), print


SCENES = {
    "settings-rules": Scene("o 3 down down right"),
    "rule-list": Scene("down " * 5, before=refused_table),
    "rule-list-ko": Scene("down " * 5, {"language": "ko"}, before=refused_table),
}
