"""`/probe`: the GM calls for a check. And Schicksalsgunst, which repeats a failed roll."""
