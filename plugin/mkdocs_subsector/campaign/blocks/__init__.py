"""Readers of our fenced blocks: for each kind a module of that name, with a function `read`."""
