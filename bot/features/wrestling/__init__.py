"""`/armdruecken`: arm wrestling."""
