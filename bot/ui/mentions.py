"""Commands that hints name in backticks, as mentions that can be tapped."""

import re
from collections.abc import Iterable, Iterator

from discord.app_commands import AppCommand, AppCommandGroup

# Users' text has its backticks escaped, so it is passed over with the escapes and code blocks.
_SPAN = re.compile(r"\\.|```.*?```|`([^`\n]+)`", re.DOTALL)
_HINT = re.compile(r"/(?P<name>[\w-]+(?: [\w-]+)*)(?: (?P<options>[\w-]+:.*))?")

_ids: dict[str, int] = {}  # by the full name, such as "figur neu"


def learn(commands: Iterable[AppCommand]) -> None:
    """The commands as Discord has them. A process serves one application."""
    _ids.clear()
    _ids.update({name: command.id for command in commands for name in _names(command)})


def _names(command: AppCommand | AppCommandGroup) -> Iterator[str]:
    """A group alone cannot be mentioned."""
    below = [option for option in command.options if isinstance(option, AppCommandGroup)]
    if not below:
        yield command.name
    for option in below:
        yield from (f"{command.name} {name}" for name in _names(option))


def linked(markdown: str, limit: int) -> str:
    """Mentions are longer, so a text that they would bring over its limit stays as it is."""
    text = _SPAN.sub(_mention, markdown) if _ids else markdown
    return text if len(text.encode("utf-16-le")) // 2 <= limit else markdown


def _mention(span: re.Match[str]) -> str:
    hint = _HINT.fullmatch(span[1] or "")
    if not hint or hint["name"] not in _ids:
        return span[0]
    mention = f"</{hint['name']}:{_ids[hint['name']]}>"
    return f"{mention} `{hint['options']}`" if hint["options"] else mention
