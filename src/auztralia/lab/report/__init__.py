"""The report: one page that needs no other file, and runs no script."""
