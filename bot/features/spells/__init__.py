"""`/zauber`: casting, and what a casting has to ask."""
