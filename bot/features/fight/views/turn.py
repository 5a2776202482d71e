"""The private menus for what a turn allows beside the attacks at hand."""

from collections.abc import Iterable

from bot.features.fight.actions.turn import Offer, key_of
from bot.features.fight.controls import CastSpell, ChooseSpell, Heal, TakeWeapon
from bot.ui.message import MAX_OPTIONS, Message, Row, button, menu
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
    return Message(f"Was tut {bold(offer.figure.name)}?", rows, private=True)


def aiming(offer: Offer, spell: str) -> Message:
    ids = *offer.moment, key_of(spell)
    lines = [f"{bold(offer.figure.name)} zaubert {bold(spell)}. Auf wen?"]
    if len(offer.targets) > MAX_OPTIONS:
        lines.append(small("Wer hier fehlt, lässt sich mit `/zauber` wählen."))
    targets = menu("Ziele wählen", _by_id(offer.targets), CastSpell(0, *ids), most=MAX_OPTIONS)
    rows: list[Row] = [[targets], [button("Ohne Ziel", CastSpell(1, *ids))]]
    return Message("\n".join(lines), rows, private=True, replaces=True)


def _by_name(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def _by_id(figures: Iterable[Figure]) -> dict[str, str]:
    return {str(figure.id): figure.name for figure in figures}
