"""Numbers for people, with a real minus sign."""

from blackjack_tui.engine.money import CHIP


def signed(number: float, form: str = "g") -> str:
    text = f"{number:+{form}}"
    return text.replace("-", "−") if text.strip("+-0.%") else text[1:]


def cost_in_chips(cost: float) -> str:
    """Hundredths of a chip that need not be whole."""
    return "<0.01" if 0 < cost < 0.5 else f"{cost / CHIP:,.2f}"


def share(part: int, whole: int) -> str:
    """A percentage that says 100% only when it is."""
    return f"{100 * part // whole}%"
