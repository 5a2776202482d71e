"""The buttons under a question."""

from bot.features.doubts import actions, views
from bot.features.doubts.controls import SettleDoubt
from bot.ui.interactions.calls import act, run
from bot.ui.interactions.client import Interaction
from bot.ui.interactions.controls import on
from bot.ui.interactions.responder import Answer, respond
from bot.ui.replies import done


@on(SettleDoubt, "/figur setzen")
async def _answer(interaction: Interaction, click: SettleDoubt) -> None:
    """The next question takes this one's place."""

    async def work() -> Answer:
        asked = click.ticket, click.number
        following = await run(interaction, actions.following(*asked))
        if click.choice.isdecimal():
            told = await act(interaction, actions.answer(*asked, int(click.choice)))
        else:
            told = [] if following else [views.left_open()]
        if following:
            told.insert(0, views.asked(following))
        elif not told[0].private:
            told.insert(0, done())
        told[0].replaces = True
        return told

    await respond(interaction, work, private=True)
