from blackjack_tui.readers.rules import read_rules
from blackjack_tui.ui.routes import TableToCheck
from tests.scenes.staging import Scene

SIGN = "Main floor: two decks, dealer hits soft 17, DAS, $25 minimum"


def typed_table(session):
    return lambda: TableToCheck(read_rules(SIGN), (1, 500))


SCENES = {
    "settings-rules": Scene("o 3 down down right"),
    "rule-list": Scene("down " * 5, before=typed_table),
}
