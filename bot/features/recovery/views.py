"""The warning before untrained first aid."""

from discord import ButtonStyle

from bot.features.recovery.actions import Untrained, camp
from bot.features.recovery.controls import TendUntrained
from bot.ui.control import Cancel, Control
from bot.ui.message import MAX_OPTIONS, Message, Row, button, menu
from bot.ui.text import bold, listed
from rules import care


def untrained(case: Untrained, anyway: Control | None = None) -> Message:
    game, helper = case.world.game, case.helper
    text = (
        f"⚠️ {bold(helper.name)} hat Erste Hilfe nicht gelernt. Es gibt nur einen Versuch: "
        f"Misslingt er, kann auch sonst niemand {listed(bold(f.name) for f in case.patients)} "
        "versorgen."
    )
    best = care.best_healer(game, camp(case.world))
    if best and game.first_aid and game.first_aid.skill(best) > game.first_aid.skill(helper):
        text += f"\nBesser kann es {bold(best.name)}."
    cancel = button("Abbrechen", Cancel())
    if anyway := anyway or _anyway(case):
        rows: list[Row] = [[button("Trotzdem versuchen", anyway, style=ButtonStyle.danger), cancel]]
    else:
        names = {str(figure.id): figure.name for figure in case.patients}
        whom = menu("Trotzdem versuchen bei …", names, TendUntrained(helper.id), most=MAX_OPTIONS)
        rows = [[whom], [cancel]]
    return Message(text, rows, private=True)


def _anyway(case: Untrained) -> TendUntrained | None:
    """A button's id has room for one patient, or for all."""
    if len(case.patients) == 1:
        return TendUntrained(case.helper.id, case.patients[0].id)
    in_need = care.patients(case.world.game, case.helper, camp(case.world))
    is_all = {figure.id for figure in in_need} == {figure.id for figure in case.patients}
    return TendUntrained(case.helper.id) if is_all else None
