"""`/daten`: handing a user's data out, and erasing it."""
