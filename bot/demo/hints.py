"""What Discord's app would show while one types: commands, options and suggestions."""

from discord import AppCommandOptionType as Kind

from bot.demo import typed, wording
from bot.demo.seat import Seat
from bot.demo.typed import Command
from rules.names import fold


async def explained(seat: Seat, line: str) -> str:
    """The commands that begin so, a command's options, or what is suggested for its last one."""
    commands = seat.commands()
    begun = fold(line.removeprefix("/"))
    if begun not in commands and (found := [c for n, c in commands.items() if n.startswith(begun)]):
        return "\n".join(f"/{c.qualified_name:<20}{c.description}" for c in found)
    command, rest = seat.command(line)
    if given := typed.split(command, rest):
        return " · ".join(await _suggestions(seat, command, given)) or wording.NO_SUGGESTIONS
    options = [
        f"  {option.name + ':':<18}{option.description}"
        + f" ({wording.REQUIRED})" * option.required
        for option in command.parameters
    ]
    return "\n".join([f"/{command.qualified_name}: {command.description}", *options])


async def completions(seat: Seat, line: str) -> list[str]:
    """Whole lines that continue this one."""
    if found := [f"/{name} " for name in seat.commands() if f"/{name}".startswith(line)]:
        return found
    command, rest = seat.command(line)
    given, word = typed.split(command, rest), line.rpartition(" ")[2]
    unused = [f"{o.name}:" for o in command.parameters if o.name not in given]
    if options := [name for name in unused if name.startswith(word)]:
        return [line.removesuffix(word) + name for name in options]
    if not given:
        return []
    stem = line.removesuffix(list(given.values())[-1])
    return [f"{stem}{value} " for value in await _suggestions(seat, command, given)]


async def _suggestions(seat: Seat, command: Command, given: dict[str, str]) -> list[str]:
    *earlier, (name, text) = given.items()
    option = next(option for option in command.parameters if option.name == name)
    if option.autocomplete:
        return await seat.suggestions(command, name, text, dict(earlier))
    fixed = {Kind.boolean: ["ja", "nein"], Kind.user: list(seat.server.people)}
    values = [choice.name for choice in option.choices] or fixed.get(option.type, [])
    return [value for value in values if fold(value).startswith(fold(text))]
