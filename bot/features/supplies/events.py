"""What happens to supplies."""

from rules.supplies import SupplyChanged as SupplyChanged
from rules.using import SupplyUsed as SupplyUsed
