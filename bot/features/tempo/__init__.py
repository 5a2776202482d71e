"""What plays itself in a fight: runs of Gegner, standing defences, and who faces whom."""
