"""The sentences for the refusals that belong to no one feature."""
