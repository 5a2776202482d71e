"""`/zeit`: time that passes between fights, and poison that a fight has left."""
