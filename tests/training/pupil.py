"""A scripted pupil."""

from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.training.first_lesson import GameLesson


def wrong_move(question):
    return next(move for move in legal_moves(question.view) if move is not question.answer)


def finish(drill, wrong=(), stop=None):
    """Answer until the sitting is over, or `stop` times. Returns the questions."""
    asked, number = [], 0
    while not drill.over and number != stop:
        if isinstance(drill, GameLesson):
            drill.go_on()
        else:
            asked.append(question := drill.ask())
            drill.answer(wrong_move(question) if number in wrong else question.answer)
        number += 1
    return asked
