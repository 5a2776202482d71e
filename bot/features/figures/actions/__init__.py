"""A figure's sheet, and what is remarked on it."""
