"""Words odds and forecasts, and why there are none. Every number of a chart is here too."""

from fractions import Fraction

from bot.ui.rolls import goal
from bot.ui.text import bold, counted, decimal, escape, listed, percent, plain, small
from bot.ui.wording import Wording
from rules.fight import casting
from rules.forecast.fights import MAX_ROUNDS, Setup
from rules.forecast.tally import Forecast
from rules.odds.attacks import AttackOdds, BlindOdds, Harm
from rules.odds.effort import RARE
from rules.odds.matches import MatchOdds
from rules.odds.reasons import OddsReason
from rules.odds.spread import RollOdds, Spread

wording = Wording()


FALLS, DIES = "fällt", "stirbt"
MOST_RISKS = 10
PENDING = "⏳ Ich rechne noch, was ein Gegner mehr oder weniger ändert …"
_MOST_LEFT_OUT = 12
_NO_TABLES = "Die kritischen Tabellen sind nicht eingerechnet."


def roll(typed: str, name: str, odds: RollOdds) -> str:
    check = odds.check
    head = " · ".join(filter(None, [name and bold(name), escape(typed)]))
    lines = [f"🎲 {head}"]
    if check.operator:
        kind = f"{check.kind}, " if check.kind else ""
        lines.append(f"**Erfolg {percent(odds.chance)}** ({kind}{goal(check)})")
    lines.append(_spread(odds.spread))
    notes = ["„Meist“ heißt: in mindestens 80 % der Würfe."]
    if odds.cuts:
        cuts = [
            f"{escape(dice)} nach {counted(n, 'Explosion', 'Explosionen')}" for dice, n in odds.cuts
        ]
        notes.append(
            f"Abgeschnitten je Würfel: {listed(cuts[:5] + ['weitere'] * (len(cuts) > 5))}. Mehr "
            f"kommt bei weniger als einem von {decimal(RARE, 0)} Würfen vor."
        )
    else:
        low, high = min(odds.spread.weights), max(odds.spread.weights)
        lines[-1] += f" · möglich {_between(low, high)}"
    return "\n".join([*lines, *map(small, notes)])


def _spread(spread: Spread) -> str:
    return f"Mittelwert {decimal(spread.mean)} · meist {_between(*spread.middle())}"


def _between(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} bis {high}"


def attack(name: str, target: str, odds: AttackOdds) -> str:
    lines = [_attack_head(name, target, odds.action)]
    if verdicts := odds.usual.verdicts:
        lines.append(" · ".join(f"{word} {percent(share)}" for word, share in verdicts.items()))
    lines += [f"{answer.capitalize()}: {_harm(harm)}" for answer, harm in odds.by_answer.items()]
    if odds.by_answer:
        lines.append(f"**Jeweils beste Antwort: {_harm(odds.usual)}**")
        lines.append(small("Verlust im Mittel. Die beste Antwort hängt vom Angriffswurf ab."))
    else:
        lines.append(f"Verlust im Mittel: {_harm(odds.usual)}")
        lines.append(small("Für einen Angriff, mit der üblichen Abwehr des Ziels."))
        lines.append(small(_NO_TABLES))
    return "\n".join(lines)


def _attack_head(name: str, target: str, action: str) -> str:
    return f"⚔️ {bold(name)} gegen {bold(target)} ({escape(action)})"


def _harm(harm: Harm) -> str:
    ap = "" if harm.ap is None else f" und {decimal(harm.ap, 2)} AP"
    return f"{decimal(harm.lp.mean, 2)} LP{ap} · ausgeschaltet {percent(harm.out)}"


def blind_attack(name: str, target: str, odds: BlindOdds) -> str:
    lines = [_attack_head(name, target, odds.action)]
    if odds.hit < 1:
        lines.append(f"daneben {percent(1 - odds.hit)} · Treffer {percent(odds.hit)}")
    if odds.hit:
        lines.append(f"Schaden vor der Abwehr: {_spread(odds.damage)}")
    secret = "Abwehr, Schutz und Zustand eines Gegners kennt nur die Spielleitung."
    return "\n".join([*lines, small(f"Nur aus deinen Werten gerechnet. {secret}")])


def match_shares(odds: MatchOdds) -> list[tuple[str, Fraction]]:
    return [("Sieg", odds.win), ("Unentschieden", odds.draw), ("Niederlage", odds.loss)]


def match(name: str, opponent: str, odds: MatchOdds) -> str:
    shares = " · ".join(f"{word} {percent(share)}" for word, share in match_shares(odds))
    return f"{_match_head(name, opponent)}\n{shares}\nIm Mittel {decimal(odds.rounds)} Runden"


def _match_head(name: str, opponent: str) -> str:
    return f"💪 {bold(name)} gegen {bold(opponent)} im Armdrücken"


def blind_match(name: str, opponent: str, push: Spread) -> str:
    note = "Wer gewinnt, hängt von den Werten des Gegners ab. Die kennt nur die Spielleitung."
    return f"{_match_head(name, opponent)}\nDein Wurf in der Mitte: {_spread(push)}\n{small(note)}"


def fates_of(result: Forecast) -> dict[str, list[float]]:
    """Gives each figure's chance to fall and to die, or only the latter where they are equal."""
    falls, dies = [risk.down for risk in result.by_risk], [risk.dying for risk in result.by_risk]
    return {DIES: dies} if falls == dies else {FALLS: falls, DIES: dies}


def _margin(result: Forecast) -> str:
    """Rounds the margin up, so that it never reads smaller than it is."""
    return f"± {decimal(-(-result.margin * 1000 // 1) / 10)} Prozentpunkte"


def neighbours(kind: str, results: dict[int, Forecast]) -> str:
    lines = [f"1 {bold(kind)} mehr oder weniger:"]
    for change, result in results.items():
        word = "mehr" if change > 0 else "weniger"
        lines.append(f"{word}: Sieg {percent(result.won)} · Tote {percent(result.death)}")
    roughest = max(results.values(), key=lambda result: result.margin, default=None)
    return "\n".join([*lines, small(_margin(roughest))]) if roughest else ""


def forecast(setup: Setup, result: Forecast, what_if: str) -> str:
    lines = [
        f"**Die Gruppe gewinnt zu {percent(result.won)}**",
        f"Im Mittel {decimal(result.rounds)} Runden · Tote zu {percent(result.death)}",
        small(f"{_margin(result)}, aus {decimal(result.fights, 0)} Kämpfen"),
    ]
    if result.open:
        lines.append(f"Nach {MAX_ROUNDS} Runden noch offen: {percent(result.open)}")
    fates, risks = fates_of(result), result.by_risk
    lines += ["", "Wer am meisten riskiert:"]
    for at, risk in enumerate(risks[:MOST_RISKS]):
        shares = (f"{word} {percent(by_figure[at])}" for word, by_figure in fates.items())
        lines.append(f"{bold(risk.name)}: {' · '.join(shares)}")
    if others := risks[MOST_RISKS:]:
        more = counted(len(others), "weitere Figur", "weitere Figuren")
        lines.append(f"{more}: {next(iter(fates))} höchstens {percent(others[0].down)}")
    lines += ["", what_if]
    policy = (
        "So wird gespielt: Alle machen ihren üblichen Zug und wehren sich wie vorgegeben. Nur "
        "Feige fliehen, und Verborgene kämpfen mit."
    )
    if FALLS in fates:
        policy += " „Fällt“ heißt kampfunfähig; Sterbende zählen als Tote."
    if setup.game.verdicts:
        policy += " Kritisches zählt, soweit ich es ohne Rückfrage anwende."
    lines.append(small(policy))
    if left_out := casting.left_out(setup.game, setup.figures, setup.book):
        names = [escape(name) for name in left_out[:_MOST_LEFT_OUT]]
        more_spells = [f"{len(left_out) - len(names)} weitere"] * (len(left_out) > len(names))
        lines.append(small(f"Ausgelassen: {listed(names + more_spells)}"))
    return "\n".join(lines)


def _does_not_fit(option: str, needs: str) -> str:
    return f"`{plain(option)}` gilt nur zusammen mit `{needs}`. Lass es weg."


wording.refusals(
    {
        OddsReason.NOTHING_ASKED: "Wofür soll ich die Chance ausrechnen? Gib `ausdruck` an (etwa "
        "`2W6+3` oder `Klettern`), `ziel` für einen Angriff oder `armdruecken`.",
        OddsReason.TWO_QUESTIONS: "Ich rechne eins nach dem anderen. Gib nur eins an: `ausdruck`, "
        "`ziel` oder `armdruecken`.",
        OddsReason.OPTION_DOES_NOT_FIT: _does_not_fit,
        OddsReason.TOO_LARGE: "Das ist zu groß, um es genau auszurechnen. Nimm weniger oder "
        "kleinere Würfel, etwa `{smaller}`.",
        OddsReason.TOO_MANY_CASES: "Das hat zu viele Fälle, um es genau auszurechnen. Mit "
        "kleineren Würfeln und Werten geht es.",
        OddsReason.NO_PARTY: "Für eine Prognose fehlt die Gruppe: Keine Figur ist anwesend und "
        "kann kämpfen. Figuren gibt es bei `/losspielen`; in einen laufenden Kampf kommen sie mit "
        "„Mitkämpfen“ auf ihrem Bogen.",
        OddsReason.PARTY_IS_DOWN: "Niemand in der Gruppe kann kämpfen. Sie braucht erst Ruhe: "
        "„Schlafen“ oder „Heilen“ im SL-Pult.",
        OddsReason.NO_FOES: "Für eine Prognose fehlen Gegner, die kämpfen können. Füge welche mit "
        "„Gegner“ im SL-Pult hinzu; das geht schon vor dem Start.",
    }
)
