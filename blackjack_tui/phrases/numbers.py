"""Numbers for people, with a real minus sign."""

from collections.abc import Sequence

from blackjack_tui.engine.money import CHIP


def signed(number: float, form: str = "g") -> str:
    text = f"{number:+{form}}"
    return text.replace("-", "−") if text.strip("+-0.%") else text[1:]


def cost_in_chips(cost: float) -> str:
    """Hundredths of a chip that need not be whole."""
    return "<0.01" if 0 < cost < 0.5 else f"{cost / CHIP:,.2f}"


def axis_labels(ticks: Sequence[float]) -> list[str]:
    """Short enough to stand side by side under half a screen's plot."""
    largest = max(map(abs, ticks), default=0)
    unit, letter = 1, ""
    if largest >= 1_000_000:
        unit, letter = 1_000_000, "M"
    elif largest >= 3000:
        unit, letter = 1000, "k"
    labels = (f"{round(tick / unit, 4):,.10g}{letter}" if round(tick, 4) else "0" for tick in ticks)
    return [label.replace("-", "−") for label in labels]


def share(part: int, whole: int) -> str:
    """A percentage that says 100% only when it is."""
    return f"{100 * part // whole}%" if whole else "–"


def rough(amount: float) -> str:
    """Whole from 10 up, and to two figures below that."""
    size = abs(amount)
    if size < 0.995:
        return f"{round(size, 3):.2g}"
    return f"{size:.1f}" if size < 9.95 else f"{size:,.0f}"


def rough_signed(amount: float) -> str:
    text = rough(amount)
    return text if text == "0" else ("+" if amount > 0 else "−") + text


def chance(share: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.995 <= share < 1:
        return ">99%"
    return f"{share:.1%}".replace(".0", "") if share < 0.0995 else f"{share:.0%}"


def two_figures(chips: float) -> str:
    return f"{float(f'{chips:.2g}'):,.0f}"


def percent(risk: float) -> str:
    """A risk as it was asked for, which `chance` would round."""
    return f"{100 * risk:g}%"
