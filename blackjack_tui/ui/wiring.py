"""Builds each screen with just what it needs. Its module is imported when it is first opened."""

from typing import Any

from blackjack_tui.session import Session
from blackjack_tui.store.ledger import Aid
from blackjack_tui.study.desk import Desk
from blackjack_tui.study.plan import DrillKind, DrillPlan
from blackjack_tui.study.records import Records
from blackjack_tui.ui.pages.page import Page
from blackjack_tui.ui.routes import Route


def build(session: Session, route: Route, *details: Any) -> Page:
    desk, table = session.desk, session.table
    preferences, solver, records = session.preferences, session.solver, Records(desk)
    match route:
        case Route.LOBBY:
            from blackjack_tui.ui.menus.lobby import LobbyScreen

            return LobbyScreen(table, preferences, solver, records)
        case Route.TABLE:
            from blackjack_tui.ui.table.table_screen import TableScreen

            return TableScreen(session.flow, solver, records)
        case Route.WHY:
            from blackjack_tui.ui.table.why import WhyScreen

            return WhyScreen(*details)
        case Route.RECOUNT:
            from blackjack_tui.ui.table.recount import RecountScreen

            return RecountScreen(*details)
        case Route.DRILLS:
            from blackjack_tui.ui.menus.drills_menu import DrillsMenu

            return DrillsMenu(preferences)
        case Route.COUNTING:
            from blackjack_tui.ui.menus.counting_menu import CountingMenu

            return CountingMenu(preferences)
        case Route.DRILL | Route.NUMBER_DRILL:
            return _drill(desk, *details)
        case Route.SUMMARY:
            from blackjack_tui.ui.drills.summary import SummaryScreen

            return SummaryScreen(*details)
        case Route.WORTH:
            from blackjack_tui.ui.worth.worth_screen import WorthScreen

            return WorthScreen(preferences, solver, *details)
        case Route.CASINO:
            from blackjack_tui.ui.casino.casino_table import CasinoTable

            return CasinoTable(details[0], solver, records)
        case Route.REPORT:
            from blackjack_tui.ui.casino.report_screen import ReportScreen

            return ReportScreen(details[0], preferences)
        case Route.LEARN:
            from blackjack_tui.study.curriculum import Curriculum
            from blackjack_tui.ui.learn.course_screen import CourseScreen

            return CourseScreen(Curriculum(desk))
        case Route.LESSON:
            from blackjack_tui.ui.learn.lesson_screens import lesson_screen

            return lesson_screen(details[0], details[1], solver)
        case Route.PROGRESS:
            from blackjack_tui.ui.records.progress_screen import ProgressScreen

            return ProgressScreen(records, solver, preferences.system)
        case Route.HISTORY:
            from blackjack_tui.ui.records.history_screen import HistoryScreen

            return HistoryScreen(records)
        case Route.REVIEW:
            from blackjack_tui.ui.records.review import ReviewScreen

            return ReviewScreen(details[0], solver)
        case Route.RESET:
            from blackjack_tui.ui.records.reset import ResetScreen

            return ResetScreen(records)
        case Route.CHART:
            from blackjack_tui.ui.menus.chart_screen import ChartScreen

            # However it is reached, the chart is help with a hand that is waiting.
            return ChartScreen(preferences, solver, session.flow.consult(Aid.CHART))
        case Route.SETTINGS:
            from blackjack_tui.ui.menus.settings_screen import SettingsScreen

            return SettingsScreen(preferences, solver, table.view.rules)
        case Route.HELP:
            from blackjack_tui.ui.menus.help import HelpScreen

            rules = table.view.rules if table.in_round else preferences.settings.rules
            return HelpScreen(rules, *details)
        case Route.GO_TO:
            from blackjack_tui.ui.menus.go_to import GoTo

            return GoTo()
        case Route.ASK:
            from blackjack_tui.ui.menus.ask import AskScreen

            return AskScreen(*details)
        case Route.TOO_SMALL:
            from blackjack_tui.ui.menus.too_small import TooSmallScreen

            return TooSmallScreen()


def _drill(desk: Desk, plan: DrillPlan) -> Page:
    if plan.kind.deals_hands:
        from blackjack_tui.study.hand_sittings import Exam, HandSitting
        from blackjack_tui.ui.drills.hand_drill import HandDrill

        sitting = (Exam if plan.kind is DrillKind.EXAM else HandSitting)(desk, plan)
        return HandDrill(sitting, desk.solver)
    if plan.kind is DrillKind.CASINO:
        from blackjack_tui.play.casino import CasinoFlow
        from blackjack_tui.ui.casino.briefing import BriefingScreen

        return BriefingScreen(CasinoFlow(desk, plan))
    from blackjack_tui.study.number_sittings import DeckSitting, PileSitting, TraySitting
    from blackjack_tui.ui.drills.number_drills import DeckDrill, PileDrill, TrayDrill

    if plan.kind is DrillKind.COUNT:
        return DeckDrill(DeckSitting(desk, plan))
    if plan.kind is DrillKind.DECKS:
        return PileDrill(PileSitting(desk, plan))
    return TrayDrill(TraySitting(desk, plan))
