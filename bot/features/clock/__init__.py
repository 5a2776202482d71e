"""`/zeit`: time that passes outside a fight."""
