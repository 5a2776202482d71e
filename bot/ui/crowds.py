"""Several figures in few words: `Ork 1–12 verlassen den Kampf`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.ui.text import bold, listed
from rules import bands
from rules.figure import Who

_PLURALS = {
    ":": ":",
    " ist": " sind",
    " wird": " werden",
    " verlässt": " verlassen",
    " verliert": " verlieren je",
    " erhält": " erhalten je",
    " nimmt": " nehmen",
    " erholt": " erholen",
}


def all_named(figures: Iterable[Who]) -> str:
    return listed(map(bold, banded(figures)))


def cast_on(caster: Who, targets: Sequence[Who]) -> str:
    """` auf sich und Ork 1–3`, or nothing."""
    others = map(bold, banded(who for who in targets if who.id != caster.id))
    names = listed([*("sich" for who in targets if who.id == caster.id), *others])
    return names and f" auf {names}"


def of_many(said: str) -> str | None:
    """What follows one's name, as it would follow several. None where that is not known."""
    for one, many in _PLURALS.items():
        if said.startswith(f"{one} ") and "\n" not in said:
            return many + said.removeprefix(one)
    return None


def banded(figures: Iterable[Who]) -> Iterator[str]:
    """`Ork 3, 1, 7` for neighbours of one kind, and `Ork 1–12` where none is out of turn."""
    names = [bands.split(who.name) if who.foe else (who.name, None) for who in figures]
    for (kind, is_numbered), alike in groupby(names, lambda name: (name[0], name[1] is not None)):
        numbers = [number or 0 for _, number in alike]
        if not is_numbered:
            yield kind
        elif len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            yield f"{kind} {numbers[0]}–{numbers[-1]}"
        else:
            yield f"{kind} {', '.join(map(str, numbers))}"
