"""A figure in the making."""
