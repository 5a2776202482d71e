"""What the demo turns down itself, as Discord's own app would before the bot hears of it."""

from collections.abc import Iterable

from bot.demo import wording
from bot.ui.text import listed, shortened
from rules import names


class Mistake(Exception):
    def __init__(self, template: str, typed: str = "", **facts: object) -> None:
        super().__init__(template.format(typed=shortened(typed, 80), **facts))


def near(typed: str, known: Iterable[str]) -> str:
    found = names.near(typed[:100], list(known))
    return wording.NEAR.format(near=listed(found, "oder")) if found else ""
