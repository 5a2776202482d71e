"""What to type into an option or a form, knowing only what Discord knows of it."""

import re

from discord import AppCommandOptionType as Kind
from discord import ComponentType
from simcord.components import walk_components

PLAIN = ["Gift", "Kunz", "Hieb", "Alrik", "Ork", "1W6", "2W6+1", "3", "-2", "12", "1", "6 6", "20"]
ODD = [
    *("0", "-", "?", "1/0", "1W0", "99999999999999999999", "٣", "ß", "🎲", "a, b", "alle"),
    *("@everyone", "**_`", "{name}", "%s", "'; --", "a:b", "\u200b", "x" * 300, "LP 0", "LP -5"),
]
NUMBERS = [1, 1, 2, 2, 3, 4, -2]
ODD_NUMBERS = [0, -1, 21, 2**53 - 1, 1 - 2**53]
FILES = [
    ("leer.csv", b""),
    ("kaputt.json", b'{"name": ['),
    ("bild.xlsx", b"\x89PNG\x00\xff"),
    ("bande.csv", "Name;LP;AP;Stärke\nHinz;12;9;4\n".encode()),
]
_ODD_SHARE = 0.1


class Inputs:
    def __init__(self, random, blocks, members):
        self.random, self.blocks, self.members = random, blocks, members
        self.files = list(FILES)  # the bot's own exports join them

    def _is_odd(self):
        return self.random.random() < _ODD_SHARE

    def option(self, option, suggestions=()):
        pick = self.random.choice
        if choices := option.get("choices"):
            return pick(choices)["value"]
        if suggestions and not self._is_odd():
            return pick(suggestions)
        match Kind(option["type"]):
            case Kind.string:
                return self._text(option, option["name"], option["description"])
            case Kind.integer | Kind.number:
                number = pick(ODD_NUMBERS if self._is_odd() else NUMBERS)
                return min(
                    max(number, option.get("min_value", number)), option.get("max_value", 2**53)
                )
            case Kind.boolean:
                return pick([True, False])
            case Kind.user | Kind.mentionable:
                return pick(self.members)
            case Kind.attachment:
                return pick(self.files)
        raise NotImplementedError(f"no values for {option}")

    def _text(self, limits, name, hint):
        """Mostly the example that its description gives."""
        example = re.search(r"(?:[Ee]twa|z\. B\.) ([^;]+)", hint)
        if self._is_odd():
            pool = ODD
        elif "werte" in name.lower():
            pool = self.blocks
        elif example and self.random.random() < 0.7:
            pool = re.split(", | oder ", example[1])
        else:
            pool = PLAIN
        text = self.random.choice(pool)[: limits.get("max_length")]
        return text.ljust(limits.get("min_length") or 0, "x")

    def chosen(self, menu):
        values = [option["value"] for option in menu.get("options", ())] or self.members
        most = min(menu.get("max_values", 1), len(values))
        return self.random.sample(values, self.random.randint(menu.get("min_values", 1), most))

    def form(self, form):
        fields = [part for part in walk_components(form["components"]) if "custom_id" in part]
        return {
            field["custom_id"]: self._field(field)
            for field in fields
            if field.get("required", True) or self.random.random() < 0.5
        }

    def _field(self, field):
        match ComponentType(field["type"]):
            case ComponentType.text_input if field.get("value") and not self._is_odd():
                return field["value"]
            case ComponentType.text_input:
                return self._text(field, field["custom_id"], f"etwa {field.get('placeholder', 12)}")
            case ComponentType.file_upload:
                return self.random.choice(self.files)
            case ComponentType.checkbox:
                return self.random.choice([True, False])
            case ComponentType.radio_group:
                return self.random.choice(field["options"])["value"]
        return self.chosen(field)
