"""A palette as Textual's widgets and the style sheets see it."""

from textual.theme import Theme

from blackjack_tui.ui.palette import Palette


def textual_theme(name: str, p: Palette) -> Theme:
    """Each colour is given outright: a blend of two would not survive a terminal with few."""

    def colour(value: str) -> str:
        return "ansi_default" if p.mono else value

    ground, bar, text, dim, accent = map(colour, (p.ground, p.bar, p.text, p.dim, p.accent))
    cursor = "reverse" if p.mono else "none"
    variables = {
        "ground": ground,
        "bar": bar,
        "ink": text,
        "dim": dim,
        "gold": accent,
        "faint": colour(p.faint),
        "hover": colour(p.hover),
        "field": colour(p.button),
        "block-hover-background": ground,
        "input-cursor-background": accent,
        "input-cursor-foreground": ground,
        "input-selection-background": accent,
        "input-selection-foreground": ground,
        "input-cursor-text-style": cursor,
        "chosen": cursor,
        "ansi-background": "ansi_default",
        "ansi-foreground": "ansi_default",
    }
    return Theme(
        name,
        primary=accent,
        foreground=text,
        background=ground,
        surface=bar,
        panel=bar,
        error=colour(p.bad),
        dark=p.dark,
        variables=variables,
        ansi=p.mono,
    )
