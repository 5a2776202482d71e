"""`/protokoll` and `/statistik`: looking back through a table's journal."""
