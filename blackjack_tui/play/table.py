"""The live table. Every change is reduced, then stored, and only then handed out to be shown."""

from collections.abc import Callable
from random import Random

from blackjack_tui.engine.actions import STEP, Action, Deal, Decide, Shuffle, Sit, TimeOut
from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.money import CHIP, FIRST_STACK, MIN_BET
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import Rules, pace
from blackjack_tui.engine.shoe import out_of_cards, stacked, to_shuffle
from blackjack_tui.engine.state import Phase, State, View, new_table
from blackjack_tui.play.clock import Clock
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.ledger import (
    CountBeforeDeal,
    CountOrBetCheck,
    Decision,
    Ledger,
    StoredTable,
)

FULL_TABLE = 4
"""The number of computer players at a full table."""

FULL_TABLE_PACE = pace(FULL_TABLE + 1)
"""The rounds that such a table gets through in an hour."""
_BOT_BET = 10 * CHIP


Shuffler = Callable[[tuple[Card, ...]], tuple[Card, ...]]


def play_on(state: State, action: Action, chart: Chart | None, shuffled: Shuffler) -> list[State]:
    """Reduce an action and every step after it that needs no player, and return each state.

    `chart` is what the computer players follow, if any are seated.
    """
    states = [reduce(state, action)]
    while following := _automatic_step(states[-1], chart, shuffled):
        states.append(reduce(states[-1], following))
    return states


def _automatic_step(state: State, chart: Chart | None, shuffled: Shuffler) -> Action | None:
    view = state.view
    if view.asking:
        if view.seat in view.spots:
            return None
        assert chart is not None
        return Decide(chart.move(view), view.decision)
    # Shuffling as the round ends, not as the next begins, lets the player bet knowing of it.
    between_rounds = view.phase is Phase.BETTING
    if view.shuffle_due if between_rounds else out_of_cards(view):
        return Shuffle(shuffled(to_shuffle(state)))
    return None if between_rounds else STEP


class LiveTable:
    """The table as it is stored, which may be ahead of the view on screen."""

    def __init__(
        self,
        ledger: Ledger,
        clock: Clock,
        rng: Random,
        rules: Rules,
        stack: int,
        top: tuple[Card, ...] = (),
    ) -> None:
        """Resume the stored table or, failing that, set one up with `top` on top of its shoe."""
        self._ledger, self._clock, self._rng = ledger, clock, rng
        self.practice, self.stacked = ledger.db.path is None, bool(top)
        self.chart: Chart | None = None
        """What the computer players follow. With any seated, it is needed before a card moves."""
        self.least = MIN_BET * CHIP
        """The table's smallest bet."""
        self.deals = 0
        """The number of rounds dealt in this run, including those sat out."""
        stored = ledger.load()
        self._live = stored or StoredTable(self._new_shoe(rules, stack, top), round=1)
        self._untouched = stored is None
        self.largest_stack = max(FIRST_STACK, ledger.largest_stack() if stored else stack)

    @property
    def state(self) -> State:
        return self._live.state

    @property
    def view(self) -> View:
        return self._live.state.view

    @property
    def round(self) -> int:
        return self._live.round

    @property
    def chips(self) -> int:
        return self.view.chips

    @property
    def in_round(self) -> bool:
        return self.view.phase is not Phase.BETTING

    @property
    def broke(self) -> bool:
        return not self.in_round and self.chips < self.least

    @property
    def shut_out(self) -> bool:
        """Whether the player sat a round out where there is no mid-shoe entry, and so must wait."""
        view = self.view
        sat_out = bool(view.seen and view.face_up) and not view.bets
        return sat_out and not view.rules.mid_shoe_entry

    @property
    def counted(self) -> CountBeforeDeal | None:
        """The count before the deal of the cards on the table."""
        return self._live.counted

    def set_stakes(self, least: int, stack: int) -> None:
        """`stack` matters only to a player who has never been dealt a card."""
        self.least = least
        if self._untouched and stack != self.chips:
            self._live = self._live._replace(state=self._seated(stack))
            self.largest_stack = max(FIRST_STACK, stack)

    def arrange(self, rules: Rules, bots: int, seat: int) -> bool:
        """Between rounds, take up these rules and seats. Returns whether anything changed.

        New rules bring a new shoe. `seat` counts from 1, at the right.
        """
        state, place = self._live.state, min(seat - 1, bots)
        same = (self.view.rules, self.view.bots, self.view.spots.start) == (rules, bots, place)
        if same or self.in_round:
            return False
        if state.view.rules != rules:
            fresh = self._new_shoe(rules, self.chips)
            view = fresh.view._replace(decision=self.view.decision, shuffles=self.view.shuffles + 1)
            state = fresh._replace(view=view)
        self._live = StoredTable(reduce(state, _sit(self.chips, bots, place, 1)), self.round)
        return True

    def take_new_stack(self, chips: int) -> None:
        live = StoredTable(self._seated(self.chips + chips), self.round)
        with self._ledger.db.transaction():
            self._ledger.add_stack(self.round, chips, self._clock.wall())
            self._ledger.save(live)
        self._live, self._untouched = live, False
        self.largest_stack = max(self.largest_stack, chips)

    def take_fresh_shoe(self, check: CountOrBetCheck | None = None) -> None:
        state = self._seated(self.chips)
        live = StoredTable(reduce(state, Shuffle(self.shuffled(to_shuffle(state)))), self.round)
        with self._ledger.db.transaction():
            if check:
                self._ledger.add_check(self.round, check)
            self._ledger.save(live)
        self._live, self._untouched = live, False

    def put(self, state: State) -> None:
        """Replace the whole table, for a test that poses its own shoes and hands."""
        live = StoredTable(state, self.round)
        self._ledger.save(live)
        self._live, self._untouched = live, False

    def deal(
        self,
        bets: tuple[int, ...],
        counted: CountBeforeDeal | None = None,
        check: CountOrBetCheck | None = None,
    ) -> list[View]:
        """Start a round with a spot for each bet, and play up to the player's first decision.

        With no bets, the player only watches.
        """
        bets = bets or (0,)
        place, others = self.view.spots.start, (max(_BOT_BET, self.least),) * self.view.bots
        state = self._seated(self.chips, len(bets))
        states = self._run(state, Deal((*others[:place], *bets, *others[place:])))
        with self._ledger.db.transaction():
            if check:
                self._ledger.add_check(self.round, check)
            live = self._store(states, counted)
        self._live, self._untouched, self.deals = live, False, self.deals + 1
        return [state.view for state in states]

    def apply(self, action: Decide | TimeOut, decision: Decision) -> tuple[int, list[View]]:
        """Play the player's move. Returns its key in the ledger, and the views that follow."""
        states = self._run(self._live.state, action)
        with self._ledger.db.transaction():
            key = self._ledger.add_decision(self.round, decision)
            live = self._store(states, self.counted)
        self._live = live
        return key, [state.view for state in states]

    def _run(self, state: State, action: Action) -> list[State]:
        return play_on(state, action, self.chart, self.shuffled)

    def _store(self, states: list[State], counted: CountBeforeDeal | None) -> StoredTable:
        view, number = states[-1].view, self.round
        if view.phase is Phase.BETTING and view.bets:
            self._ledger.add_round(number, view, self._clock.wall(), counted)
            number += 1
        live = StoredTable(states[-1], number, counted)
        self._ledger.save(live)
        return live

    def _new_shoe(self, rules: Rules, chips: int, top: tuple[Card, ...] = ()) -> State:
        return new_table(rules, chips, stacked(self.shuffled(DECK * rules.decks), top))

    def shuffled(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Every shoe gets its order here."""
        return tuple(self._rng.sample(cards, len(cards)))

    def _seated(self, chips: int, spots: int = 1) -> State:
        """The same company, cleared of cards, with these chips and spots for the player."""
        return reduce(self._live.state, _sit(chips, self.view.bots, self.view.spots.start, spots))


def _sit(chips: int, bots: int, place: int, spots: int) -> Sit:
    return Sit(chips, bots + spots, range(place, place + spots))
