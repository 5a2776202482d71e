"""The log and the statistics, which the worker makes."""
