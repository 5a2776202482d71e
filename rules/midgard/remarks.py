"""What a reply says and asks about a sheet that was just read."""

import re

from msgspec.structs import replace

from rules.midgard import entries, hands
from rules.midgard.armoury import is_family, kinds_of
from rules.midgard.figure import MidgardFigure
from rules.midgard.model import MidgardRules
from rules.names import same
from rules.refusal import GameReason, Refusal
from rules.remarks import Change, Doubt, Mean, Remarks
from rules.statblock import Entry

_MEAN = re.compile(r"(LP|AP)\W*([0-9]* ?[Ww][0-9 +-]+).* → ([0-9]{1,6})")


def since(rules: MidgardRules, before: MidgardFigure, after: MidgardFigure) -> Remarks:
    notes = {note: _MEAN.fullmatch(note) for note in after.notes if note not in before.notes}
    old = dict(before.values)
    written = [(name, value) for name, value in after.values if old.get(name) != value]
    return Remarks(
        tuple(note for note, mean in notes.items() if not mean),
        tuple(Mean(mean[1], mean[2].strip(), int(mean[3])) for mean in notes.values() if mean),
        tuple(
            Change(rules.eigenschaften[name] or name, old[name], value)
            for name, value in written
            if name in old and name in rules.eigenschaften
        ),
        tuple(
            Doubt(name, f"{name} {value:+}", choices)
            for name, value in written
            if (choices := kinds_of(rules, name))
        ),
    )


def clarified(rules: MidgardRules, figure: MidgardFigure, name: str, choice: str) -> MidgardFigure:
    """The value becomes a weapon. One with a name of its own, such as Holzschild, keeps that."""
    values = dict(figure.values)
    if name not in values or not (base := same(choice, kinds_of(rules, name))):
        raise Refusal(GameReason.UNKNOWN_VALUE, typed=name, near=[])
    meant = base if is_family(name) else name
    weapons = {weapon.name: weapon for weapon in figure.weapons}
    entry = Entry(name, meant, (values.pop(name),), base=base)
    weapons[meant] = weapon = entries.weapon(rules, entry, weapons.get(meant))
    figure = replace(figure, values=tuple(values.items()), weapons=tuple(weapons.values()))
    return hands.filled(rules, figure, [weapon])
