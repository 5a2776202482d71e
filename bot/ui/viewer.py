"""A viewer is whom a message is made for, and decides which secrets it shows."""

from typing import TYPE_CHECKING

from msgspec import Struct

from rules.model.events import Event
from rules.model.figure import Who

if TYPE_CHECKING:  # The worker draws charts without the store.
    from bot.store.world import World


class Viewer(Struct, frozen=True):
    user: int | None = None
    is_gm: bool = False

    def sees(self, who: Who) -> bool:
        """Returns whether that figure's numbers are open to this viewer."""
        return self.is_gm or not who.foe or (self.user is not None and who.owner == self.user)

    def reads(self, event: Event, actor: int | None) -> bool:
        """`actor` is the user whose command caused the event."""
        audience = event.seen_by()
        is_actor = self.user is not None and self.user == actor
        return (
            audience == "all"
            or ("gm" in audience and self.is_gm)
            or ("actor" in audience and is_actor)
        )


CHANNEL = Viewer()  # This is everybody who can read the channel.


def viewer_at(world: "World", user: int) -> Viewer:
    table = world.table
    return Viewer(user, table is not None and table.gm == user)
