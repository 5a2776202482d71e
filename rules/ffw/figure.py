"""An FFW figure, and its life points."""

from functools import lru_cache

from msgspec.structs import replace

from rules.figure import Figure, Vitals
from rules.names import fold
from rules.statblock import LARGEST

DEAD, BANDAGED = "tot", "Verband"


class FfwFigure(Figure, frozen=True, kw_only=True, tag="ffw"):
    sheet_fields = (
        "talents",
        "specialisation",
        "primary",
        "race",
        "talent_points",
        "creation_points",
    )

    talents: dict[str, int]  # in the rule set's order, by which a renamed one is found
    specialisation: str
    primary: str
    race: str = ""
    talent_points: int = 0
    creation_points: int = 0  # free points that were not spent at the start
    bandage: int | None = None  # the LP that its Verband holds
    healings: int = 0  # as a Heiler, in this fight

    def values(self) -> dict[str, int]:
        """For a formula."""
        return dict(_folded(tuple(self.talents.items())))


@lru_cache(maxsize=1024)
def _folded(talents: tuple[tuple[str, int], ...]) -> dict[str, int]:
    return {fold(talent): level for talent, level in talents}


def with_lp(figure: FfwFigure, lp: int) -> FfwFigure:
    return replace(figure, lp=max(-LARGEST, min(lp, figure.lp_max)), dead=lp <= 0)


def vitals(figure: FfwFigure) -> Vitals:
    if figure.dead:
        return Vitals(figure.lp, figure.lp_max, down=True, states=(DEAD,))
    return Vitals(figure.lp, figure.lp_max, states=() if figure.bandage is None else (BANDAGED,))
