"""The messages around an import, and its report."""
