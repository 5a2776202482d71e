"""The steps after a fight as buttons, and what they ask."""

from typing import Any

from discord import ButtonStyle, ui

from bot.features.advancement.actions import MAX_AWARD, offers, players
from bot.features.advancement.views import advance_button
from bot.features.aftermath.actions import Undressed
from bot.features.aftermath.controls import (
    AskAward,
    Award,
    AwardAsTyped,
    ShowAwards,
    Sleep,
    TendAll,
)
from bot.features.aftermath.events import StepTaken
from bot.features.recovery.actions import camp
from bot.store.world import World
from bot.ui.crowds import called
from bot.ui.message import Field, Message, Row, button, form
from bot.ui.text import bold, escape, listed, small
from rules import care


def steps(world: World, done: StepTaken, advance: bool) -> list[Row]:
    """A row for getting well, led by the next step, and one for getting better."""
    if world.scene.round or all(figure.dead for figure in camp(world)):
        return []
    well, better = tend_button(world, done.since), []
    if not done.slept:
        style = ButtonStyle.secondary if well else ButtonStyle.primary
        well.append(button("Schlafen", Sleep(done.since), style=style))
    advancement = world.game.advancement
    if advancement and advancement.usual_awards and players(world):
        if not done.awarded:
            better.append(button(f"{advancement.points} vergeben", ShowAwards(done.since)))
        if advance:
            better.append(advance_button())
    return [row for row in (well, better) if row]


def can_advance(world: World) -> bool:
    return any(offers(world, figure) for figure in players(world))


def tend_button(world: World, since: int) -> list[ui.Button[Any]]:
    """None where nobody needs it, or nobody can."""
    healer = care.best_healer(world.game, party := camp(world))
    if not (healer and (patients := care.patients(world.game, healer, party))):
        return []
    present, first = [one.who for one in party], patients[0]
    whom = "alle" if patients[1:] else "sich" if first is healer else called(first.who, present)
    label = f"{called(healer.who, present)} versorgt {whom}"
    return [button(label, TendAll(since, healer.id), style=ButtonStyle.primary)]


def undressed(case: Undressed, since: int) -> Message:
    names = listed(bold(figure.name) for figure in case.wounded)
    verb = "haben" if case.wounded[1:] else "hat"
    text = f"⚠️ {names} {verb} Wunden ohne Verband. Erst mit ihm heilen sie im Schlaf richtig."
    anyway = button("Trotzdem schlafen", Sleep(since, is_warned=True))
    return Message(text, [[*tend_button(case.world, since), anyway]], private=True)


def awards(world: World, since: int) -> Message:
    advancement = world.game.advancement
    assert advancement
    names = listed(escape(figure.name) for figure in players(world))
    usual = [
        button(str(points), Award(since, points), style=ButtonStyle.primary)
        for points in advancement.usual_awards
    ]
    text = f"Wie viele **{advancement.points}** je Figur?\n{small(f'Für {names}')}"
    return Message(text, [usual, [button("Anders …", AskAward(since))]], private=True)


def award_form(world: World, since: int) -> ui.Modal:
    assert world.game.advancement
    points = world.game.advancement.points
    fields = [
        Field("anzahl", f"{points} je Figur", f"1 bis {MAX_AWARD}", limit=4),
        Field("ziel", "Für wen?", "Leer: alle. Sonst Namen mit Kommas", limit=100, required=False),
    ]
    return form(f"{points} vergeben", fields, AwardAsTyped(since))
