"""Whole scenes of Gegner: saved, ready-made, or made to measure."""
