"""The private menus for what a turn allows beside the attacks at hand."""

from collections.abc import Iterable

from bot.features.fight.actions.turn import Moment, Offer, key_of_remedy
from bot.features.fight.controls import (
    ChooseRemedy,
    ChooseSpell,
    Heal,
    ShowExtras,
    TakeRemedy,
    TakeWeapon,
)
from bot.ui.message import MAX_OPTIONS, Message, Row, button, menu
from bot.ui.text import bold, small
from rules.combat import Extras
from rules.figure import Figure


def buttons(figure: Figure, found: Extras, moment: Moment) -> Row:
    """Its own potion, and the way to the menus. A Gegner's do not say what it can do or has."""
    if figure.foe:
        return [button("Mehr …", ShowExtras(*moment))]
    own = [remedy for remedy in found.remedies[:1] if remedy.patient.id == figure.id]
    row = [button(f"🧪 {r.supply.name}", TakeRemedy(*moment, key_of_remedy(r))) for r in own]
    kinds = {"Zaubern": found.spells, "Heilen": found.patients, "Waffe wechseln": found.weapons}
    named = [word for word, choices in kinds.items() if choices]
    if named := named + ["Vorrat"] * (len(found.remedies) > len(own)):
        row.append(button(f"{' / '.join(named)} …", ShowExtras(*moment)))
    return row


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
    if found.remedies:
        offered = {
            str(key_of_remedy(r)): f"{r.supply.name} → {r.patient.name}" for r in found.remedies
        }
        rows.append([menu("Aus dem Vorrat heilen", offered, ChooseRemedy(*moment))])
    lines = [f"Was tut {bold(offer.figure.name)}?"]
    if len(found.spells) > MAX_OPTIONS:
        lines.append(small("Was hier fehlt, lässt sich mit `/zauber` wählen."))
    if len(found.remedies) > MAX_OPTIONS:
        lines.append(small("Wer hier fehlt, lässt sich mit `/vorrat benutzen` wählen."))
    return Message("\n".join(lines), rows, private=True)


def _by_name(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def _by_id(figures: Iterable[Figure]) -> dict[str, str]:
    return {str(figure.id): figure.name for figure in figures}
