"""The log, its short accounts and the statistics, which the worker makes."""
