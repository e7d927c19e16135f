"""The rule systems: tables and pure functions, with the dice passed in."""
