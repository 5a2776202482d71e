"""`/regeln`: looking a table's rules up, and changing them."""
