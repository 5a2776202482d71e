"""`/verband` and `/schlafen`: getting well between fights."""
