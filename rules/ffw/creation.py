"""A player's new figure: specialisation, free points and their caps."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.blueprint import Allotment, Blueprint, Builder, pick
from rules.dice.rollers import Roller
from rules.ffw import advice, sheet
from rules.ffw.figure import FfwFigure
from rules.ffw.reasons import FfwReason
from rules.ffw.ruleset import Calling, FfwRules
from rules.names import find
from rules.refusal import Refusal

_BEGINNINGS = ("Al", "Ber", "Cal", "Dor", "El", "Fen", "Gal", "Hal", "Is", "Jor", "Kel", "Lor")
_MIDDLES = ("", "", "an", "er", "im", "ol", "und", "av")
_ENDINGS = ("a", "ia", "in", "ik", "o", "as", "ina", "eth", "ur", "is", "wyn", "ara")


def check_new(rules: FfwRules, figure: FfwFigure) -> None:
    creation, calling = rules.erschaffung, rules.callings[figure.specialisation]
    for talent, level in figure.talents.items():
        if level > (cap := calling.caps[talent]):
            raise Refusal(FfwReason.ABOVE_CAP, talent=talent, cap=cap, specialisation=calling.name)
        if level < (start := calling.start[talent]):
            raise Refusal(
                FfwReason.BELOW_START, talent=talent, start=start, specialisation=calling.name
            )
    points = sheet.spent(calling, figure.talents) + figure.creation_points
    if points > creation.freie_punkte:
        limit = creation.freie_punkte
        raise Refusal(FfwReason.TOO_MANY_POINTS, spent=points, limit=limit, excess=points - limit)
    if figure.lp_max != creation.lp or figure.dead:
        raise Refusal(FfwReason.STARTING_LP, lp=creation.lp)
    if figure.talent_points:
        raise Refusal(FfwReason.STARTING_TALENT_POINTS)


class FfwBuilder(Builder[FfwFigure]):
    def __init__(self, rules: FfwRules) -> None:
        self.rules = rules

    def races(self) -> Sequence[str]:
        return self.rules.erschaffung.rassen

    def specialisations(self) -> dict[str, str]:
        return {name: calling.primary for name, calling in self.rules.callings.items()}

    def specialise(self, blueprint: Blueprint, typed: str) -> Blueprint:
        """Another specialisation has other caps, so the points are spent anew."""
        name = sheet.calling_named(self.rules, typed).name
        if name == blueprint.specialisation:
            return blueprint
        return replace(blueprint, specialisation=name, spent=())

    def allotments(self, blueprint: Blueprint) -> list[Allotment]:
        if not blueprint.specialisation:
            return []
        calling = self._calling(blueprint)
        return [
            Allotment(talent, start + blueprint.spent.count(talent), calling.caps[talent])
            for talent, start in calling.start.items()
        ]

    def points_left(self, blueprint: Blueprint) -> int:
        spent = sum(talent in self.rules.talente for talent in blueprint.spent)
        return max(0, self.rules.erschaffung.freie_punkte - spent)

    def spend(self, blueprint: Blueprint, talent: str) -> Blueprint:
        calling = self._calling(blueprint)
        talent = find(talent, calling.start, FfwReason.UNKNOWN_TALENT, names=self.rules.talente)
        if not self.points_left(blueprint):
            raise Refusal(FfwReason.NO_POINTS_LEFT)
        if calling.start[talent] + blueprint.spent.count(talent) >= (cap := calling.caps[talent]):
            raise Refusal(FfwReason.ABOVE_CAP, talent=talent, cap=cap, specialisation=calling.name)
        return replace(blueprint, spent=(*blueprint.spent, talent))

    def priorities(self, blueprint: Blueprint) -> Sequence[str]:
        return advice.priorities(self.rules, self._calling(blueprint))

    def random_name(self, roller: Roller) -> str:
        return "".join(pick(syllables, roller) for syllables in (_BEGINNINGS, _MIDDLES, _ENDINGS))

    def build(self, blueprint: Blueprint, block: str = "") -> FfwFigure:
        if block:
            chosen = blueprint.specialisation and self._calling(blueprint).name
            figure = sheet.create(self.rules, block, blueprint.race, chosen)
        else:
            talents = {part.talent: part.value for part in self.allotments(blueprint)}
            figure = sheet.fresh(self.rules, self._calling(blueprint), talents, blueprint.race)
        return replace(figure, name=blueprint.name)

    def _calling(self, blueprint: Blueprint) -> Calling:
        if not blueprint.specialisation:
            raise Refusal(FfwReason.NEEDS_SPECIALISATION, names=list(self.rules.callings))
        return sheet.calling_named(self.rules, blueprint.specialisation)
