"""A figure in the making, for games in which a player picks a calling and spends points."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.rollers import Roller
from rules.figure import F

T = TypeVar("T")


class Blueprint(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    race: str = ""
    specialisation: str = ""
    spent: tuple[str, ...] = ()  # one talent per point, in the order spent


class Allotment(Struct, frozen=True):
    talent: str
    value: int
    cap: int


class Builder(ABC, Generic[F]):
    @abstractmethod
    def races(self) -> Sequence[str]:
        """Suggestions only: any race will do."""

    @abstractmethod
    def specialisations(self) -> dict[str, str]:
        """Each with its primary talent."""

    @abstractmethod
    def specialise(self, blueprint: Blueprint, typed: str) -> Blueprint: ...

    @abstractmethod
    def allotments(self, blueprint: Blueprint) -> list[Allotment]: ...

    @abstractmethod
    def points_left(self, blueprint: Blueprint) -> int: ...

    @abstractmethod
    def spend(self, blueprint: Blueprint, talent: str) -> Blueprint: ...

    @abstractmethod
    def random_name(self, roller: Roller) -> str: ...

    @abstractmethod
    def build(self, blueprint: Blueprint, block: str = "") -> F:
        """The figure; a stat block stands in for the spent points."""

    def talents(self) -> list[str]:
        """Also before a specialisation is chosen."""
        anyone = Blueprint(specialisation=next(iter(self.specialisations())))
        return [part.talent for part in self.allotments(anyone)]

    def spend_well(self, blueprint: Blueprint) -> Blueprint:
        """All points anew, each talent up to its cap in the order of `priorities`."""
        blueprint = replace(blueprint, spent=())
        room = {part.talent: part.cap - part.value for part in self.allotments(blueprint)}
        points = [talent for talent in self.priorities(blueprint) for _ in range(room[talent])]
        return replace(blueprint, spent=tuple(points[: self.points_left(blueprint)]))

    def priorities(self, blueprint: Blueprint) -> Sequence[str]:
        """The talents, those first in which this figure's points do most."""
        return [part.talent for part in self.allotments(blueprint)]

    def spend_at_random(self, blueprint: Blueprint, roller: Roller) -> Blueprint:
        while self.points_left(blueprint) and (
            open_talents := [a.talent for a in self.allotments(blueprint) if a.value < a.cap]
        ):
            blueprint = self.spend(blueprint, pick(open_talents, roller))
        return blueprint


def pick(options: Sequence[T], roller: Roller) -> T:
    faces, _ = roller.faces(1, len(options))
    return options[faces[0] - 1]
