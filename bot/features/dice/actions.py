"""Free rolls, in the open or in secret."""

from msgspec.structs import replace

from bot.core import limits, lookup
from bot.core.play import Play, Visibility
from bot.core.reasons import ActionReason
from bot.core.running import action, query
from bot.core.suggestions import Given, own_figure
from bot.features.dice.events import Rolled, RolledInSecret, RollShown
from bot.features.macros.stored import MACROS
from bot.store import journal
from rules import checks
from rules.dice.limits import MAX_REPEATS, DiceReason
from rules.events import Audience
from rules.figure import Figure
from rules.names import fold
from rules.refusal import Refusal

AUDIENCES: dict[str, Audience] = {
    "alle": "all",
    "ich": "actor",
    "spielleitung": "actor_and_gm",
    "blind": "gm",
}


async def question(
    play: Play, text: str, against: str | None, figure_name: str | None
) -> tuple[checks.Question, Figure | None]:
    """Like `questions`, where only one roll will do."""
    asked, figure = await questions(play, text, against, figure_name)
    if len(asked) > 1:
        raise Refusal(DiceReason.SEVERAL_ROLLS, text=text)
    return asked[0], figure


async def questions(
    play: Play, text: str, against: str | None, figure_name: str | None
) -> tuple[list[checks.Question], Figure | None]:
    """The rolls with their names resolved, and the figure that they are made for, if any."""
    expressions = checks.read_all(text)
    has_names = any(expression.variables for expression in expressions)
    figure = None
    if figure_name is not None:
        figure = await lookup.anywhere(play, figure_name)
        play.require_control(figure)
    elif has_names:
        figure = lookup.by_default(play)
    if has_names:
        await play.load(MACROS)
    game = play.world.game_of(figure) if figure else play.game
    macros = {macro.name: macro.expression for macro in play.world.of(MACROS).values()}
    expressions = checks.unfolded(expressions, checks.usable_macros(game, figure, macros))
    if against is not None and len(expressions) > 1:
        raise Refusal(DiceReason.ONE_TARGET_FOR_SEVERAL)
    roller = play.stage.roller
    asked = [checks.question(game, one, against, figure, macros, roller) for one in expressions]
    from_sheet = any(one.values.keys() - set(map(fold, one.game.check_words)) for one in asked)
    return asked, figure if figure_name is not None or from_sheet else None


@action
async def roll(
    play: Play,
    text: str,
    reason: str | None = None,
    against: str | None = None,
    times: int = 1,
    sight: str = "alle",
    figure_name: str | None = None,
    dice: str | None = None,
) -> None:
    limits.within("anzahl", times, 1, MAX_REPEATS)
    audience = AUDIENCES[sight]
    if "gm" in audience and not play.world.table:
        raise Refusal(ActionReason.SECRET_ROLL_NEEDS_TABLE)
    play.enter_dice(dice)
    asked, figure = await questions(play, text, against, figure_name)
    if len(asked) * times > MAX_REPEATS:
        raise Refusal(DiceReason.TOO_MANY_ROLLS, limit=MAX_REPEATS)
    labels = filter(None, [*(one.expression.label for one in asked), limits.label("grund", reason)])
    rolled = Rolled(
        play.caller.name,
        " ".join(text.partition("#")[0].split()),
        tuple(one.ask(play.stage.roller) for one in asked * times),
        " · ".join(labels),
        figure.who if figure else None,
        audience=audience,
    )
    if "gm" in audience and not play.is_gm:
        play.tell(RolledInSecret(play.caller.name, blind=audience == "gm"))
        if audience != "gm":
            play.visibility = Visibility.ACTOR_FIRST
    play.tell(rolled)
    play.stands = True
    # Away from a table there is no log to keep, but the button that reveals needs the roll.
    play.journalled = play.world.table is not None or audience == "actor"


@action
async def reveal(play: Play, ticket: int) -> None:
    entry = await journal.entry(play.connection, ticket)
    if entry is None or entry.status != "plain":
        raise Refusal(ActionReason.STALE_BUTTON)
    if entry.user != play.caller.user:
        raise Refusal(ActionReason.SECRET_ROLL)
    await journal.mark(play.connection, ticket, "revealed")
    play.stands = True
    play.tell(RollShown(replace(_roll_of(entry), audience="all")))


@query
async def peek(play: Play, ticket: int) -> Rolled:
    """A roll that was made for the GM's eyes."""
    entry = await journal.entry(play.connection, ticket)
    if entry is None or entry.table != play.table.id:
        raise Refusal(ActionReason.STALE_BUTTON)
    rolled = _roll_of(entry)
    if not (play.is_gm or (entry.user == play.caller.user and "actor" in rolled.audience)):
        raise Refusal(ActionReason.SECRET_ROLL)
    return rolled


def _roll_of(entry: journal.Entry) -> Rolled:
    return next(event for event in entry.events if isinstance(event, Rolled))


@query
async def rollable(play: Play, given: Given) -> list[str]:
    await play.load(MACROS)
    figure = await own_figure(play, given)
    values = play.world.game_of(figure).values(figure) if figure else {}
    names = [*(macro.name for macro in play.world.of(MACROS).values()), *values]
    return [name if name.replace(" ", "").isalpha() else f'"{name}"' for name in names]
