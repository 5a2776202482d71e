"""What happens to supplies."""

from rules.supplies import SupplyChanged as SupplyChanged
