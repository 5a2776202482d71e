"""Figures from a file, new ones and known ones."""
