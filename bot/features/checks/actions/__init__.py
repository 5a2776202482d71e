"""Called checks, and Schicksalsgunst."""
