"""Private: what a player needs in order to decide. It asks the rules, and shows nothing hidden."""
