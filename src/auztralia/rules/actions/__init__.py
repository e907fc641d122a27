"""The actions of a turn (4), a file each: what is offered, and what each move does."""
