"""`/wurf`: free rolls and checks, in the open or in secret."""
