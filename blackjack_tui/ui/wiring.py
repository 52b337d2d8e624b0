"""Builds each screen with just what it needs. Its module is imported when it is first opened."""

from functools import partial

from blackjack_tui.errors import UserError
from blackjack_tui.play.context import Context
from blackjack_tui.play.preferences import RecentTables
from blackjack_tui.store.ledger import Aid
from blackjack_tui.store.review_schedule import day_of
from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from blackjack_tui.training.queries import RecordQueries
from blackjack_tui.ui.pages.page import Page
from blackjack_tui.ui.routes import DailyShoe, Destination, Route, TableToCheck
from blackjack_tui.ui.session import Session


def build(session: Session, destination: Destination) -> Page:
    context, table = session.context, session.table
    preferences, solver, queries = session.preferences, session.solver, RecordQueries(context)
    match destination:
        case DrillPlan():
            return _drill(context, destination)
        case TableToCheck():
            from blackjack_tui.ui.settings import RuleListScreen

            return RuleListScreen(solver, destination)
        case DailyShoe():
            return _daily(context, queries, destination)
        case Route.LOBBY:
            from blackjack_tui.ui.lobby import LobbyScreen

            daily = partial(_daily_words, context)
            tables = RecentTables(context.db, preferences)
            return LobbyScreen(table, preferences, solver, queries, session.bets, daily, tables)
        case Route.TABLE:
            from blackjack_tui.ui.table.table_screen import TableScreen

            return TableScreen(session.flow, solver, queries)
        case Route.DRILLS:
            from blackjack_tui.ui.training.drills import DrillsMenu

            return DrillsMenu(preferences)
        case Route.COUNTING:
            from blackjack_tui.ui.training.count_drills import CountingMenu

            return CountingMenu(preferences, solver)

        case Route.TRIP:
            from blackjack_tui.training.trip import TripLesson
            from blackjack_tui.ui.training.trip import TripScreen

            return TripScreen(TripLesson(context))
        case Route.DAILY:
            return _daily(context, queries, DailyShoe(day_of(context.clock.wall())))
        case Route.CALENDAR:
            from blackjack_tui.ui.daily import CalendarScreen

            return CalendarScreen(queries)
        case Route.WORTH:
            from blackjack_tui.ui.training.plan import PlanScreen

            return PlanScreen(preferences, solver)
        case Route.LEARN:
            from blackjack_tui.training.lessons import LessonList
            from blackjack_tui.ui.training.course import CourseScreen

            return CourseScreen(LessonList(context), solver, partial(_table_chooser, session, True))
        case Route.TABLES:
            return _table_chooser(session)
        case Route.CARD:
            from blackjack_tui.ui.chart import CardScreen

            return CardScreen(preferences, solver)
        case Route.PROGRESS:
            from blackjack_tui.ui.training.progress import ProgressScreen

            return ProgressScreen(queries, solver, preferences.system)
        case Route.HISTORY:
            from blackjack_tui.ui.history import HistoryScreen

            return HistoryScreen(queries, solver)
        case Route.RESET:
            from blackjack_tui.ui.training.progress import ResetScreen

            return ResetScreen(queries)
        case Route.CHART:
            from blackjack_tui.ui.chart import ChartScreen

            # However it is reached, the chart is help with a hand that is waiting.
            return ChartScreen(preferences, solver, session.flow.consult(Aid.CHART))
        case Route.SETTINGS:
            from blackjack_tui.ui.settings import SettingsScreen

            return SettingsScreen(preferences, solver, table.view.rules)
        case Route.HELP:
            from blackjack_tui.ui.help import HelpScreen

            rules = table.view.rules if table.in_round else preferences.settings.rules
            return HelpScreen(rules)
        case Route.GO_TO:
            from blackjack_tui.ui.help import GoTo

            return GoTo()
        case Route.TOO_SMALL:
            from blackjack_tui.ui.help import TooSmallScreen

            return TooSmallScreen()
    raise ValueError(f"{destination} is built by the screen that opens it")


def _table_chooser(session: Session, for_course: bool = False) -> Page:
    from blackjack_tui.ui.table_chooser import TableChooser

    tables = RecentTables(session.db, session.preferences)
    return TableChooser(tables, session.solver, session.table.chips, for_course)


def _daily(context: Context, queries: RecordQueries, shoe: DailyShoe) -> Page:
    from blackjack_tui.play.daily import DailyFlow
    from blackjack_tui.ui.daily import DailyScoreScreen, DailyTable

    if context.practice:
        raise UserError("daily.practice")
    flow = DailyFlow(context, shoe.day, shoe.again)
    if flow.played_out:
        return DailyScoreScreen(flow, context.solver, queries)
    return DailyTable(flow, context.solver, queries)


def _daily_words(context: Context) -> str:
    from blackjack_tui.phrases.daily import day_words
    from blackjack_tui.store.daily_log import attempt_on

    return day_words(attempt_on(context.db, day_of(context.clock.wall())))


def _drill(context: Context, plan: DrillPlan) -> Page:
    if plan.kind is DrillKind.EXAM and not plan.topics and not plan.length:
        from blackjack_tui.training.exam import Exam
        from blackjack_tui.ui.training.exam import ExamScreen

        return ExamScreen(Exam(context))
    if plan.kind.deals_hands:
        from blackjack_tui.training.hand_drills import HandDrillSession, Quiz
        from blackjack_tui.ui.training.drills import HandDrill

        session = Quiz if plan.kind is DrillKind.EXAM else HandDrillSession
        return HandDrill(session(context, plan), context.solver)
    if plan.kind is DrillKind.CASINO:
        from blackjack_tui.training.casino_test.flow import CasinoTest
        from blackjack_tui.training.rehearsal import Rehearsal
        from blackjack_tui.ui.training.casino_test import BriefingScreen

        if plan.counts:
            return BriefingScreen(CasinoTest(context, plan.system, plan.length))
        return BriefingScreen(Rehearsal(context, plan.length))
    from blackjack_tui.training.count_drills import (
        CountDrillSession,
        TrayDrillSession,
        TrueCountDrillSession,
    )
    from blackjack_tui.ui.training.count_drills import DeckDrill, PileDrill, TrayDrill

    if plan.kind is DrillKind.COUNT:
        return DeckDrill(CountDrillSession(context, plan))
    if plan.kind is DrillKind.DECKS:
        return PileDrill(TrayDrillSession(context, plan))
    return TrayDrill(TrueCountDrillSession(context, plan))
