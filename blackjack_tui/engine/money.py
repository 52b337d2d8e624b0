"""Money is a whole number of hundredths of a chip, so every payout is exact."""

CHIP = 100
MIN_BET = 1
MAX_BET = 500
MAX_SPOTS = 3
FIRST_STACK = 1000 * CHIP
DENOMINATIONS = (1, 5, 10, 25, 50, 100, 500, 1000, 5000, 25_000, 100_000, 500_000)
"""The house's chips."""


def in_chips(amount: int) -> int | float:
    """An amount as a JSON number: 750 is 7.5, and 1000 is 10."""
    return amount // CHIP if amount % CHIP == 0 else amount / CHIP


def money(amount: int) -> str:
    """An amount for people: 1,030 or 7.50."""
    whole, cents = divmod(abs(amount), CHIP)
    return ("−" if amount < 0 else "") + f"{whole:,}" + (f".{cents:02}" if cents else "")


def signed_money(amount: int) -> str:
    return ("+" if amount > 0 else "") + money(amount)
