"""The buttons that a fight's prompts and its status take in."""

from collections.abc import Iterable
from dataclasses import replace

from bot.features.bands.controls import Delay, Rout
from bot.store.world import World
from bot.ui.message import MAX_ROWS, Message, Row, button, squeezed
from rules import morale
from rules.bands import Band
from rules.dice import rollers
from rules.stage import Stage


def later(turn_ticket: int) -> Row:
    return [button("Später handeln", Delay(turn_ticket))]


def routs(stage: Stage) -> list[Row]:
    """For each band of which half is down."""
    return _rows(stage, morale.wavering(stage))


def with_routs(message: Message, world: World) -> Message:
    """For each band that the message has no buttons for yet, as far as there is room."""
    stage = Stage(world.game, world.scene, world.figures, rollers.live())
    taken = {getattr(item, "custom_id", None) for row in message.rows for item in row}
    rows = _rows(stage, morale.in_sight(stage))
    rows = [row for row in rows if getattr(row[0], "custom_id", None) not in taken]
    return replace(message, rows=[*message.rows, *rows][:MAX_ROWS])


def _rows(stage: Stage, some: Iterable[Band]) -> list[Row]:
    return [_row(stage, band) for band in some]


def _row(stage: Stage, band: Band) -> Row:
    first, *others = morale.standing(stage, band)
    name = squeezed(f"{len(others) + 1} × {band.name}" if others else first.name, 24)
    flee, give_up = ("fliehen", "geben auf") if others else ("flieht", "gibt auf")
    ids = stage.scene.fight, first.id
    return [
        button(f"{name} {flee}", Rout(*ids, False)),
        button(f"… {give_up}", Rout(*ids, True)),
    ]
