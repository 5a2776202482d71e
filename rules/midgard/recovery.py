"""Erste Hilfe and sleep."""

from msgspec.structs import replace

from rules.dice.grammar import parse
from rules.dice.results import Term
from rules.dice.rollers import Roller
from rules.game import Step
from rules.midgard import rolls, states, words
from rules.midgard.events import FirstAidGiven, HoursSlept
from rules.midgard.figure import MidgardFigure
from rules.midgard.model import MidgardRules
from rules.midgard.reasons import MidgardReason
from rules.midgard.values import in_play
from rules.refusal import GameReason, Refusal
from rules.stage import require_alive


def first_aid(
    rules: MidgardRules, helper: MidgardFigure, patient: MidgardFigure, roller: Roller
) -> Step:
    require_alive(patient)
    if patient.lp >= patient.lp_max:
        raise Refusal(GameReason.IS_UNHURT, name=patient.name)
    if patient.treated:
        raise Refusal(MidgardReason.ALREADY_TREATED, name=patient.name)
    patient = replace(patient, treated=True)
    check = rolls.ew(rules, [Term(in_play(rules, helper)["erste hilfe"], words.FIRST_AID)], roller)
    if not check.success:
        return Step((patient,), (FirstAidGiven(helper.who, patient.who, check),))
    healing = roller.roll(parse(rules.erste_hilfe.heilung))
    patient, regained = states.healed(rules, patient, healing.total)
    return Step((patient,), (FirstAidGiven(helper.who, patient.who, check, healing), regained))


def sleep(rules: MidgardRules, figure: MidgardFigure, hours: int) -> Step:
    if figure.dead or figure.lp < 0:
        return Step((figure,), (HoursSlept(figure.who, hours, in_vain=True),))
    if hours >= rules.schlaf.stunden:
        after = states.with_points(rules, figure, figure.lp + rules.schlaf.lp, figure.ap_max)
    else:
        gain = (figure.ap_max - figure.ap) * rules.schlaf.kurz_prozent // 100
        after = states.with_points(rules, figure, figure.lp, figure.ap + gain)
    slept = HoursSlept(figure.who, hours, after.lp - figure.lp, after.ap - figure.ap)
    return Step((after,), (slept,))
