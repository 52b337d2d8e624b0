"""`blackjack` itself: play, or hand over to a command."""

from importlib import import_module
from typing import Any

import click

from blackjack_tui.cli.common import with_setup
from blackjack_tui.cli.setup import Setup, flag_for
from blackjack_tui.errors import UserError, unknown

_MODULES = {
    "screens": ("daily", "learn", "drill"),
    "records": ("stats", "history"),
    "chart": ("chart", "patterns"),
    "odds": ("ev", "edge", "count"),
    "indices": ("indices",),
    "simulate": ("simulate",),
    "replay": ("replay",),
}
COMMANDS = {command: module for module, commands in _MODULES.items() for command in commands}
"""Each command's module, which is imported only when the command runs."""


_EXAMPLES = """\b
Examples:
  blackjack                                   play
  blackjack learn                             start the course
  blackjack ev T,6 10                         the best move, and why
  blackjack edge --rules "8 decks, pays 6:5"  what a table costs
  blackjack help simulate                     the options of a command"""


class _LazyGroup(click.Group):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands and some examples before the flags, which few players need."""
        self.format_commands(ctx, formatter)
        formatter.write_paragraph()
        formatter.write_text(_EXAMPLES)
        click.Command.format_options(self, ctx, formatter)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args == ["help"]:
            click.echo(ctx.get_help())
            ctx.exit()
        return super().resolve_command(ctx, [args[1], "--help"] if args[0] == "help" else args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise unknown("error.command", cmd_name, list(COMMANDS))
        module = import_module(f"blackjack_tui.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="blackjack-tui")
@click.option("--bet", metavar="N", help="The opening bet.")
@click.option("--hands", metavar="N", help="Hands to start with, 1 to 3.")
@click.option("--timer", metavar="SECONDS", help="Time for a decision; 0 turns it off.")
@click.option("--speed", metavar="instant|fast|normal|slow", help="How fast cards are dealt.")
@click.option("--coach", metavar="off|review|strict|show", help="The coach's mode.")
@click.option("--bots", metavar="N", help="Computer players, 0 to 4.")
@click.option("--seat", metavar="N", help="Your place among them, from the right.")
@click.option("--count", metavar="SYSTEM", help="Count cards, with hi-lo for example.")
@click.option("--index-set", metavar="SET", help="none, all, top-N, classic or a file.")
@click.option("--seed", type=int, metavar="N", help="Practice, with repeatable shuffles.")
@click.option("--cards", metavar="LIST", help="Practice, with these cards on top of the shoe.")
@with_setup
def blackjack(setup: Setup, **flags: Any) -> int:
    """Blackjack in the terminal, with an exact coach. With no command, play.

    A flag lasts until you quit: it is never saved.
    """
    given = {name: value for name, value in flags.items() if value is not None}
    command = click.get_current_context().invoked_subcommand
    if command is None:
        from blackjack_tui.cli.play import play

        return play(setup, given.pop("seed", None), given.pop("cards", None), given)
    if given:
        raise UserError("error.play_flag", flag=flag_for(next(iter(given))), command=command)
    return 0
