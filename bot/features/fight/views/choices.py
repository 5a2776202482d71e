"""Lists what the acting figure can do in its turn, for the public card and for a private page."""

from collections.abc import Sequence

from discord import ButtonStyle
from msgspec.structs import replace

from bot.features.fight.actions.turn import TurnOffer, key_of, key_of_remedy, moment_of
from bot.features.fight.views import ground, turn
from bot.features.health.views import StandUp, pick_up_button
from bot.ui import sheets
from bot.ui.lines import called
from bot.ui.message import MAX_OPTIONS, MAX_ROWS, Message, Row, menu
from bot.ui.offers import Offer, arranged, as_menu, offer, offers_of
from bot.ui.text import bold, listed, plain, small
from bot.ui.viewer import CHANNEL
from rules.fight import casting, combat, flow, moves
from rules.fight.ground import Way
from rules.model.figure import Figure
from rules.stage import Stage

_ROOM = 15  # The rest of the card's menu is for what every turn offers, such as leaving it out.


def of_turn(stage: Stage, figure: Figure, run: Sequence[Figure], leads: bool) -> list[Offer]:
    """Lists what the channel may see. With `leads`, the usual move is a button.

    What a Gegner can do beside its attacks is on the private page alone.
    """
    moment = moment_of(stage.scene)
    attacks = moves.attacks(stage, figure, combat.ready_strikes(stage, figure))
    aimed, others = _attacks(stage, figure, attacks, most=_ROOM + 1)  # One too many brings „Mehr“.
    usual = _usual(stage, figure, attacks) or aimed[:1]
    first = [replace(one, style=ButtonStyle.primary) if leads else one for one in usual]
    if flow.may_stand_up(stage, figure):
        first.insert(0, offer("Aufstehen", StandUp(figure.id), style=ButtonStyle.primary))
    if flow.may_pick_up(stage, figure):
        is_unarmed = not combat.ready_strikes(stage, figure)
        at = 0 if is_unarmed else len(first)
        first[at:at] = offers_of([pick_up_button(figure, is_unarmed)], as_buttons=is_unarmed)
    by_hand = [
        offer(f"{one.name} von Hand spielen", turn.TakeByHand(*moment), value=one.id)
        for one in run
        if one is not figure
    ]
    kinds = [aimed, others, by_hand] if figure.foe else _kinds(stage, figure, aimed, others)
    shown = _fair_shares(kinds)
    page = turn.ShowExtras(*moment)
    if figure.foe:
        if not combat.is_spent(stage, figure) or moves.may_manoeuvre(stage, figure):
            shown.append(offer("Mehr …", page, "Alles, was dieser Gegner kann, nur für die SL"))
    elif len(shown) < sum(map(len, kinds)):
        shown.append(offer("Mehr …", page, "Alle Ziele, Zauber und Manöver"))
    elif _heals_several(combat.extras(stage, figure)):
        shown.append(offer("💚 Mehrere heilen …", page))
    if attacks:
        shown.append(
            offer("Anders angreifen …", turn.ShowChoices(*moment), "Mit Lage und Zuschlag")
        )
    return [*first, *shown]


def page(found: TurnOffer) -> Message:
    """Shows all that the figure can do, and the choices that take several figures at once."""
    stage, figure, moment = found.stage, found.figure, moment_of(found.stage.scene)
    rows: list[Row] = arranged(
        replace(one, style=ButtonStyle.primary) for one in _usual_spell(stage, figure)
    )
    if (extras := combat.extras(stage, figure)) and _heals_several(extras):
        hint, most = f"Wen heilst du? (bis zu {extras.most_patients})", extras.most_patients
        rows.append([menu(hint, _by_id(extras.patients), turn.Heal(*moment), most=most)])
    if later := _by_id([one for one in found.run if one is not figure]):
        control = turn.TakeByHand(*moment)
        rows.append([menu("Einzelne von Hand spielen", later, control, most=MAX_OPTIONS)])
    attacks = moves.attacks(stage, figure, combat.ready_strikes(stage, figure))
    aimed, others = _attacks(stage, figure, attacks)
    every = [one for kind in (*_kinds(stage, figure, aimed, []), others) for one in kind]
    for at in range(0, len(every), MAX_OPTIONS):
        hint = f"Weiter ab: {every[at].label}" if at else "Zug wählen"
        rows.append([as_menu(hint, every[at : at + MAX_OPTIONS], at)])
    lines = [f"Was tut {bold(figure.name)}?"]
    if rows[MAX_ROWS:]:
        lines.append(
            small("Was hier fehlt, geht mit `/angriff`, `/zauber` oder `/vorrat benutzen`.")
        )
    return Message("\n".join(lines), rows[:MAX_ROWS], private=True)


def state_of(stage: Stage, figure: Figure) -> str:
    """Says how a figure is, as far as everybody may know."""
    return sheets.health(stage.game.vitals(figure), CHANNEL.sees(figure.who))


def _fair_shares(kinds: Sequence[Sequence[Offer]]) -> list[Offer]:
    """Shortens the longest kinds until all fit, so that forty targets hide no spell."""
    most = _ROOM
    while sum(min(most, len(kind)) for kind in kinds) > _ROOM:
        most -= 1
    return [one for kind in kinds for one in kind[:most]]


def _usual(stage: Stage, figure: Figure, attacks: Sequence[moves.Choice]) -> list[Offer]:
    """Gives the usual move, unless it is one of these attacks or has a button of its own."""
    usual = flow.usual_move(stage, figure, casts=not figure.foe)
    if usual is None or usual in attacks or usual.kind in ("stand_up", "pick_up"):
        return []
    return _usual_spell(stage, figure) if usual.order else [ground.offered(stage, figure, usual)]


def _usual_spell(stage: Stage, figure: Figure) -> list[Offer]:
    if not (order := casting.usual_order(stage, figure)):
        return []
    ids, present = (*moment_of(stage.scene), key_of(order)), [f.who for f in stage.members()]
    names = listed(called(stage.figures[target].who, present) for target in order.targets)
    if order.spell == casting.HEALING or not (craft := stage.game.spellcraft):
        return [offer(ground.aimed_label("💚 Heilen", names), turn.HealAsUsual(*ids))]
    rounds = craft.facts(figure, order.spell, stage.book).rounds
    way, remark = Way(casting.walk_for(stage, figure, order)), f" ({rounds} Runden)" * (rounds > 1)
    return [
        offer(ground.on_the_way(way, f"✨ {order.spell}", names, remark), turn.CastAsUsual(*ids))
    ]


def _attacks(
    stage: Stage, figure: Figure, attacks: Sequence[moves.Choice], most: int | None = None
) -> tuple[list[Offer], list[Offer]]:
    """Gives the attacks on the figure's opponent, and at `most` so many on the others."""
    moment, opponent = moment_of(stage.scene), turn.usual_target(stage, figure, attacks)
    keys = {strike: key_of(strike) for strike in dict.fromkeys(one.strike for one in attacks)}
    strikes = list(keys)

    def place(choice: moves.Choice) -> tuple[int, int, str]:
        name = stage.figures[choice.target].name
        return strikes.index(choice.strike), len(name), name

    def offered(choice: moves.Choice) -> Offer:
        label, target = ground.label(stage, figure, choice), stage.figures[choice.target]
        hint = f"{target.name}: " * (target.name not in label) + plain(state_of(stage, target))
        if target.id == opponent:
            return offer(label, turn.Attack(*moment, keys[choice.strike], opponent), hint)
        control = turn.ChooseTarget(0, *moment, keys[choice.strike])
        return offer(label, control, hint, value=target.id)

    ordered = sorted(attacks, key=place)
    aimed = [offered(one) for one in ordered if one.target == opponent]
    return aimed, list(map(offered, [one for one in ordered if one.target != opponent][:most]))


def _kinds(
    stage: Stage, figure: Figure, aimed: list[Offer], others: list[Offer]
) -> list[list[Offer]]:
    """Lists all that the figure can do, kind by kind."""
    moment = moment_of(stage.scene)
    extras = combat.extras(stage, figure) or combat.Extras((), (), (), 0)
    spells = [
        offer(f"✨ {one.name} …", turn.ChooseSpell(*moment), turn.spell_note(one), value=one.name)
        for one in turn.spells_of(stage, figure)
    ]
    healings = [
        offer(
            f"💚 Heilen → {one.name}", turn.Heal(*moment), plain(state_of(stage, one)), value=one.id
        )
        for one in extras.patients
    ]
    remedies = []
    for at, remedy in enumerate(extras.remedies):
        label, key = f"🧪 {remedy.supply.name}", key_of_remedy(remedy)
        if at == 0 and remedy.patient.id == figure.id:  # Who is hurt drinks with one tap.
            remedies.append(
                offer(label, turn.TakeRemedy(*moment, key), style=ButtonStyle.secondary)
            )
        else:
            label, hint = f"{label} → {remedy.patient.name}", plain(state_of(stage, remedy.patient))
            remedies.append(offer(label, turn.ChooseRemedy(*moment), hint, value=key))
    weapons = [
        offer(f"Waffe wechseln: {name}", turn.TakeWeapon(*moment), value=name)
        for name in extras.weapons
    ]
    manoeuvres = [ground.offered(stage, figure, one) for one in moves.manoeuvres(stage, figure)]
    # Flight is the last manoeuvre, and a kind of its own, so that it is never cut off.
    return [aimed, spells, healings, remedies, others, weapons, manoeuvres[:-1], manoeuvres[-1:]]


def _heals_several(extras: combat.Extras | None) -> bool:
    return bool(extras and extras.most_patients > 1 and extras.patients[1:])


def _by_id(figures: Sequence[Figure]) -> dict[str, str]:
    return {str(figure.id): figure.name for figure in figures}
