"""`/vorrat`: money, ammunition, potions and whatever else a figure counts."""
