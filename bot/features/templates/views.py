"""A user's templates, and the form for a long one."""

from collections.abc import Iterable, Sequence

from discord import ui

from bot.features.templates.controls import SaveTemplate
from bot.features.templates.stored import Template
from bot.importers.sheets import Sheet
from bot.ui.message import Field, Message, form
from bot.ui.text import bold, escape, shortened
from rules.statblock import MAX_BLOCK

_NONE = "Du hast auf diesem Server noch keine Vorlage. Leg eine mit `/vorlage speichern` an."


def with_values(templates: Iterable[Template | Sheet]) -> str:
    return "\n".join(f"{bold(each.name)}: {escape(each.block)}" for each in templates)


def own_list(templates: Sequence[Template]) -> Message:
    lines = [f"{bold(each.name)}: {escape(shortened(each.block, 90))}" for each in templates]
    return Message("\n".join(lines) or _NONE, private=True)


def shown(template: Template) -> Message:
    return Message(with_values([template]), private=True)


def editor(name: str, block: str) -> ui.Modal:
    hint = "Füge die Werte ein, wie sie im Abenteuer stehen."
    fields = [Field("name", "Name", "Ork", name), Field("werte", "Werte", hint, block, MAX_BLOCK)]
    return form("Vorlage für Gegner", fields, SaveTemplate())
