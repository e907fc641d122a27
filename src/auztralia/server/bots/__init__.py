"""Playing the bots' seats."""
