"""The player's next bets: how many spots, what is on each, and the ways to change that."""

from collections.abc import Callable, Sequence

from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.engine.money import CHIP, DENOMINATIONS, MAX_SPOTS
from blackjack_tui.errors import UserError
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.table import LiveTable
from blackjack_tui.readers.numbers import number_in, read_whole

Stakes = tuple[int, ...]
"""A bet for each spot, from the right, in whole chips. With none, the player sits out."""

_TRAY = 4
_STEPS = (
    *range(1, 5),
    *range(5, 50, 5),
    *range(50, 100, 10),
    *(
        step * scale
        for scale in (1, 10, 100, 1000)
        for step in (*range(100, 200, 25), *range(200, 500, 50), *range(500, 1000, 100))
    ),
)


def denominations(least: int, most: int) -> tuple[int, ...]:
    """The chips in the tray at a table with these limits."""
    smallest = max(chip for chip in DENOMINATIONS if chip <= least)
    chips = [chip for chip in DENOMINATIONS if smallest <= chip <= most]
    # Where there is no room for all, these are the least missed.
    if len(chips) > _TRAY and smallest == 1:
        chips.remove(1)
    if len(chips) > _TRAY and smallest < 50:
        chips.remove(50)
    return tuple(chips[:_TRAY])


class Betting:
    """What the player wants is remembered, and held to the limits and the purse when it is read.

    So a bet that a bad run has cut comes back with the chips.
    """

    def __init__(self, table: LiveTable, preferences: Preferences) -> None:
        self._table, self._preferences = table, preferences
        self._bet, self._hands = preferences.settings.bet, preferences.settings.hands
        self._wanted: Stakes = (self._bet,) * self._hands
        self._chosen: int | None = None
        self._out = False
        self._laid: int | None = None
        """The chips put down since the bet was cleared, until they reach the table's minimum."""
        self.touched = False
        """The player has set the bet since the last deal."""
        self._follow_settings()
        preferences.changed.listen(self._follow_settings)

    # The bets as they stand

    @property
    def stakes(self) -> Stakes:
        return () if self._out or self.shut_out else self._placed

    @property
    def total(self) -> int:
        return sum(self.stakes)

    @property
    def spots(self) -> int:
        """The number of the player's spots, which are kept while they sit out."""
        return len(self._placed)

    @property
    def chosen(self) -> int | None:
        """The spot that a change is for. With none, it is for all of them."""
        if self._chosen is None or self.spots == 1 or self._chosen >= self.spots:
            return None
        return self._chosen

    @property
    def stake(self) -> int:
        """The bet on the chosen spot, or else on the first."""
        return self.stakes[self.chosen or 0] if self.stakes else 0

    @property
    def cleared(self) -> bool:
        """The next chip starts the bet afresh. Until then it is the table's minimum."""
        return self._laid == 0

    # What they may be

    @property
    def least(self) -> int:
        return self._preferences.settings.limits[0]

    @property
    def most(self) -> int:
        """The largest bet that the chosen spot, or else each spot, can take."""
        if self.chosen is None:
            return min(self._limit, self._purse // self.spots)
        return min(self._limit, self._purse - sum(self._placed) + self._placed[self.chosen])

    @property
    def denominations(self) -> tuple[int, ...]:
        return denominations(self.least, self._limit)

    @property
    def may_sit_out(self) -> bool:
        """Whether anyone else is seated, without whom no round can be sat out."""
        return self._preferences.settings.bots > 0

    @property
    def shut_out(self) -> bool:
        """Whether the player must wait for the shuffle. Alone at the table, nobody has to."""
        return self._table.shut_out and self.may_sit_out

    @property
    def may_add_spot(self) -> bool:
        return self.spots < MAX_SPOTS and self._purse - sum(self._placed) >= self.least

    @property
    def new_stack(self) -> int:
        """The chips in a new stack, which are never too few for the table."""
        return max(self._preferences.settings.stack, self.least)

    @property
    def stack_on_offer(self) -> bool:
        """Whether the setting has been raised above any stack that the player has had."""
        return self.new_stack * CHIP > max(self._table.largest_stack, self._table.chips)

    def read(self, text: str) -> int:
        """Read a typed bet, or raise what is wrong with it."""
        if number_in(text) == 0 and self.may_sit_out:
            return 0
        bet = read_whole(text, self.least, self._limit)
        if bet > self.most:
            raise UserError("illegal.bet_chips")
        return bet

    # Spots

    def choose(self, spot: int | None) -> None:
        self._chosen, self._laid = spot, None

    def add_spot(self) -> None:
        """Add a spot with the bet of the one beside it, or with all the chips that are left."""
        if self.spots == MAX_SPOTS:
            raise IllegalActionError("illegal.spots", most=MAX_SPOTS)
        if not self.may_add_spot:
            raise IllegalActionError("illegal.spot_chips")
        placed = self._placed
        self.place((*placed, min(placed[-1], self._purse - sum(placed))))

    def drop_spot(self) -> None:
        """Drop the chosen spot, or else the last."""
        if self.spots == 1:
            raise IllegalActionError("illegal.last_spot")
        kept = list(self._placed)
        del kept[-1 if self.chosen is None else self.chosen]
        self._chosen = None
        self.place(kept)

    # Amounts

    def place(self, stakes: Sequence[int]) -> None:
        """Set the bets on all the spots. With none, the player sits out."""
        if not stakes and not self.may_sit_out:
            raise IllegalActionError("count.sit_alone")
        if stakes and self.shut_out:
            raise IllegalActionError("illegal.mid_shoe_entry")
        if stakes:
            self._wanted = self._fitted(stakes)
        self._out = not stakes
        self._laid, self.touched = None, True

    def set(self, bet: int) -> None:
        """A bet of 0 sits the round out."""
        self.place(self._changed(lambda _: min(bet, self.most)) if bet else ())

    def toggle_sitting_out(self) -> None:
        self.place(() if self.stakes else self._wanted)

    def add(self, chips: int) -> None:
        if self._laid is None and self.stakes:
            self._raise(lambda bet: bet + chips)
            return
        laid = (self._laid or 0) + chips
        self.set(laid)
        if laid < self.least:
            self._laid = laid

    def double(self) -> None:
        self._raise(lambda bet: 2 * bet)

    def halve(self) -> None:
        halved = self._changed(lambda bet: bet // 2)
        if halved == self.stakes:
            raise IllegalActionError("illegal.bet_least", least=f"{self.least:,}")
        self.place(halved)

    def clear(self) -> None:
        self.set(self.least)
        self._laid = 0

    def following(self, up: bool) -> Stakes | None:
        """The next bets that way, if there are any. A counter's steps are those of the ramp."""
        if self._preferences.system and self.chosen is None:
            return _next(self._ramp(), self.stakes, up)
        if not self.stakes:
            return self._placed if up else None
        stepped = self._changed(lambda bet: self._usual_bet_beside(bet, up))
        return None if stepped == self.stakes else stepped

    def step(self, up: bool) -> None:
        if (stakes := self.following(up)) is not None:
            self.place(stakes)

    def dealt(self) -> None:
        self.choose(None)
        self.touched = False
        if not self._table.view.rules.mid_shoe_entry:
            # Sitting out the first round of the next shoe would lose the whole of it.
            self._out = False

    def start_again(self) -> None:
        """Go back to the opening bet, as a new stack does."""
        self._wanted = (self._bet,) * self._hands
        self.choose(None)

    @property
    def _limit(self) -> int:
        return self._preferences.settings.limits[1]

    @property
    def _purse(self) -> int:
        return self._table.chips // CHIP

    @property
    def _placed(self) -> Stakes:
        return self._fitted(self._wanted)

    def _fitted(self, wanted: Sequence[int]) -> Stakes:
        """A short purse keeps the spots that it can give the minimum, and cuts the largest bets.

        They are cut alike, as the bet plan's are, so that the ramp's own step is never wrong.
        """
        spots = max(1, self._purse // self.least)
        bets = [min(max(bet, self.least), self._limit) for bet in wanted[:spots]]
        left = self._purse
        for paid, bet in enumerate(sorted(bets)):
            share = left // (len(bets) - paid)
            if bet > share:
                return tuple(min(each, share) for each in bets)
            left -= bet
        return tuple(bets)

    def _changed(self, change: Callable[[int], int]) -> Stakes:
        """Return the bets with the chosen one, or else each, changed as far as is allowed."""
        bets = list(self._placed)
        if self.chosen is None:
            return self._fitted(list(map(change, bets)))
        bets[self.chosen] = min(change(bets[self.chosen]), self.most)
        return self._fitted(bets)

    def _raise(self, change: Callable[[int], int]) -> None:
        raised = self._changed(change)
        if sum(raised) > self.total:
            self.place(raised)
        elif self.stake == self._limit:
            raise IllegalActionError("illegal.bet_most", most=f"{self._limit:,}")
        else:
            raise IllegalActionError("illegal.bet_chips")

    def _usual_bet_beside(self, bet: int, up: bool) -> int:
        if up:
            return min((step for step in _STEPS if step > bet), default=self._limit)
        return max((step for step in _STEPS if step < bet), default=self.least)

    def _ramp(self) -> list[Stakes]:
        plan = self._preferences.bet_plan(self._table.view.rules)
        steps = [self._fitted([bet.chips] * bet.hands) for _, bet in plan.steps]
        return [(), *steps] if self.may_sit_out and plan.sit_out_below is not None else steps

    def _follow_settings(self) -> None:
        settings = self._preferences.settings
        self._table.set_stakes(self.least * CHIP, self.new_stack * CHIP)
        if not self.may_sit_out:
            self._out = False
        if settings.bet != self._bet:
            self._wanted = (settings.bet,) * len(self._wanted)
        if settings.hands != self._hands:
            kept = self._wanted[: settings.hands]
            self._wanted = kept + kept[-1:] * (settings.hands - len(kept))
        self._bet, self._hands = settings.bet, settings.hands


def _next(ladder: Sequence[Stakes], stakes: Stakes, up: bool) -> Stakes | None:
    def size(bets: Stakes) -> tuple[int, int]:
        return sum(bets), len(bets)

    if up:
        return min((step for step in ladder if size(step) > size(stakes)), key=size, default=None)
    return max((step for step in ladder if size(step) < size(stakes)), key=size, default=None)
