"""Odds as words and charts. Only the worker imports what is here."""
