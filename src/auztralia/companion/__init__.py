"""Private: the rules, for people at a real board. No answer rests on a number of our own design."""
