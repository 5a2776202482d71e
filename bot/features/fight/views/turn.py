"""The private menus for what a turn allows beside the attacks at hand."""

from collections.abc import Iterable

from bot.features.fight.actions.turn import Offer
from bot.features.fight.controls import ChooseSpell, Heal, TakeWeapon
from bot.ui.message import MAX_OPTIONS, Message, Row, menu
from bot.ui.text import bold, small
from rules.combat import Extras
from rules.figure import Figure


def label(figure: Figure, found: Extras) -> str:
    """Of the button that opens them. A Gegner's does not say what it can do."""
    kinds = {"Zaubern": found.spells, "Heilen": found.patients, "Waffe wechseln": found.weapons}
    named = [word for word, choices in kinds.items() if choices]
    return "Mehr …" if figure.foe else f"{' / '.join(named)} …"


def extras(offer: Offer) -> Message:
    found, moment = offer.extras, offer.moment
    rows: list[Row] = []
    if found.spells:
        rows.append([menu("Zauber wählen", _by_name(found.spells), ChooseSpell(*moment))])
    if found.patients:
        most, patients = found.most_patients, _by_id(found.patients)
        hint = "Wen heilst du?" + f" (bis zu {most})" * (most > 1)
        rows.append([menu(hint, patients, Heal(*moment), most=most)])
    if found.weapons:
        rows.append([menu("Waffe wechseln", _by_name(found.weapons), TakeWeapon(*moment))])
    lines = [f"Was tut {bold(offer.figure.name)}?"]
    if len(found.spells) > MAX_OPTIONS:
        lines.append(small("Was hier fehlt, lässt sich mit `/zauber` wählen."))
    return Message("\n".join(lines), rows, private=True)


def _by_name(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def _by_id(figures: Iterable[Figure]) -> dict[str, str]:
    return {str(figure.id): figure.name for figure in figures}
