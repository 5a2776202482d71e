"""The next step in a scene, as buttons: answer an attack, or take the turn."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.fight.actions.turn import key_of, moment_of
from bot.features.fight.controls import (
    AnswerBlow,
    Attack,
    ChooseTarget,
    EndFight,
    EndTurn,
    ShowExtras,
)
from bot.features.fight.views import turn
from bot.store.world import World
from bot.ui.game_view import view_of
from bot.ui.message import MAX_LABEL, MAX_OPTIONS, MAX_ROWS, Row, button, menu, squeezed
from bot.ui.prompt import Prompt
from bot.ui.refusals import explain
from bot.ui.text import bold, decimal, escape, listed, percent, small
from rules import combat, flow
from rules.dice import rollers
from rules.figure import Figure
from rules.game import AnswerOdds, Strike
from rules.refusal import Refusal
from rules.scene import Blow
from rules.stage import Stage

_PER_ROW = 5
_BEATEN = {True: "**Kein Gegner steht mehr.**", False: "**Aus der Gruppe steht niemand mehr.**"}


def next_step(world: World, ticket: int = 0) -> Prompt:
    """What the change with that ticket has opened comes first, and calls on its player."""
    scene = world.scene
    stage = Stage(world.game, scene, world.figures, rollers.live())
    seen = [blow for blow in scene.blows if not stage.figures[blow.target].cover]
    opened = [blow for blow in seen if blow.ticket == ticket]
    waiting = [blow for blow in flow.awaited(stage).blows if blow in seen]
    if blows := opened or waiting:
        return _answers(stage, blows[:MAX_ROWS], fresh=bool(opened))
    if scene.round:
        return _turn(stage, fresh=scene.turn_ticket == ticket)
    return Prompt()


def _answers(stage: Stage, blows: Sequence[Blow], fresh: bool) -> Prompt:
    prompt = Prompt()
    for blow in blows:
        figure = stage.figures[blow.target]
        if not fresh:
            attacker = escape(stage.figures[blow.attacker].name)
            prompt.lines.append(small(f"Offen: {attacker} gegen {escape(figure.name)}"))
        elif figure.owner and not figure.foe:
            prompt.users.append(figure.owner)
        whose = _whose(stage, blow, blows)
        # A Gegner's default would give away which answer suits its sheet.
        default = None if figure.foe else stage.game.default_answer(figure, blow)
        prompt.rows.append(
            [
                button(
                    whose + _answer_label(stage, figure, blow, answer, MAX_LABEL - len(whose)),
                    AnswerBlow(blow.ticket, blow.target, answer, blow.number),
                    style=ButtonStyle.primary if answer == default else ButtonStyle.secondary,
                )
                for answer in combat.answers(stage, blow)
            ]
        )
    if fresh:
        targets = listed(bold(stage.figures[blow.target].name) for blow in blows)
        prompt.lines.append(f"Wie {'antwortet' if len(blows) == 1 else 'antworten'} {targets}?")
        hint = view_of(stage.game).answer_hint
        if hint and prompt.users and stage.scene.round <= 1:
            prompt.lines.append(small(hint))
    return prompt


def _whose(stage: Stage, blow: Blow, shown: Sequence[Blow]) -> str:
    """What tells its buttons from those of the other open attacks."""
    rivals = [other for other in stage.scene.blows if other.target == blow.target]
    named = [blow.attacker] * (len(rivals) > 1)
    named += [blow.target] * any(other.target != blow.target for other in shown)
    if not named:
        return ""
    names = " → ".join(squeezed(stage.figures[each].name, 18 // len(named)) for each in named)
    alike = [other for other in rivals if other.attacker == blow.attacker]
    return f"{names} ({alike.index(blow) + 1}.): " if len(alike) > 1 else f"{names}: "


def _answer_label(stage: Stage, figure: Figure, blow: Blow, answer: str, room: int) -> str:
    if answer == combat.DECLINE:
        return "Ablehnen"
    label = view_of(stage.game).answer_label(stage.game, figure, blow, answer)
    worth = None if figure.foe else stage.game.worth(figure, blow, answer)
    whole = f"{label} · {_worth(worth)}" if worth else label
    return whole if len(whole) <= room else squeezed(label, room)


def _worth(worth: AnswerOdds) -> str:
    if worth.chance is not None:
        return percent(worth.chance)
    return f"Ø {decimal(worth.lp_loss or 0)} LP"


def _turn(stage: Stage, fresh: bool) -> Prompt:
    scene, prompt = stage.scene, Prompt()
    last_row = [button("Weiter", EndTurn(scene.turn_ticket), style=ButtonStyle.success)]
    if scene.turn is not None:
        figure = stage.figures[scene.turn]
        strikes = combat.ready_strikes(stage, figure)
        if not fresh:
            state = "hat gehandelt" if scene.used and not strikes else "ist am Zug"
            prompt.lines.append(small(f"{escape(figure.name)} {state}."))
        else:
            prompt.lines += _why_no_action(stage, figure)
            if figure.owner and not figure.foe:
                prompt.users.append(figure.owner)
        if targets := combat.opponents(stage, figure):
            rows = [row for strike in strikes for row in _attacks(stage, strike, targets)]
            prompt.rows += rows[: MAX_ROWS - 1]
        if found := combat.extras(stage, figure):
            last_row.append(button(turn.label(figure, found), ShowExtras(*moment_of(scene))))
    standing = flow.standing_sides(stage)
    if len(standing) < 2:
        beaten = {figure.foe for figure in stage.members() if not figure.cover} - standing
        prompt.lines += [_BEATEN[side] for side in sorted(beaten)]
        last_row.append(
            button("Kampf beenden", EndFight(scene.turn_ticket), style=ButtonStyle.danger)
        )
    prompt.rows.append(last_row)
    return prompt


def _why_no_action(stage: Stage, figure: Figure) -> list[str]:
    try:
        stage.game.require_action(figure, "", ())
    except Refusal as refusal:
        return [small(explain(refusal))]
    return []


def _attacks(stage: Stage, strike: Strike, targets: Sequence[Figure]) -> list[Row]:
    """A button per target while they fit one row and can be told apart, else menus."""
    what = squeezed(view_of(stage.game).strike_label(strike), 24)
    ids = *moment_of(stage.scene), key_of(strike)
    targets = sorted(targets, key=lambda target: (len(target.name), target.name))
    labels = {_aimed(what, target.name): target.id for target in targets}
    if len(labels) == len(targets) <= _PER_ROW:
        style = ButtonStyle.primary
        return [[button(label, Attack(*ids, at), style=style) for label, at in labels.items()]]
    pages = [targets[at : at + MAX_OPTIONS] for at in range(0, len(targets), MAX_OPTIONS)]
    return [
        [
            menu(
                f"{what} → Ziel wählen",
                {str(t.id): t.name for t in page},
                ChooseTarget(number, *ids),
            )
        ]
        for number, page in enumerate(pages)
    ]


def _aimed(what: str, name: str) -> str:
    """The weapon yields room to the target's name, down to 12 characters."""
    room = MAX_LABEL - len(" → ")
    what = squeezed(what, max(12, room - len(name)))
    return f"{what} → {squeezed(name, room - len(what))}"
