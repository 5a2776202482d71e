"""What it writes into the journal."""

from rules.events import Event


class CriticalTableSet(Event, frozen=True):
    table: str
    rows: int  # 0: the shipped one counts again
    playable: int = 0  # rows with consequences
