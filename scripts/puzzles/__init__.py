"""Finds puzzles in bots' solo games, and writes them as scenarios."""
