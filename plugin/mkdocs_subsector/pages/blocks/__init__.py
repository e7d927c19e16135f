"""What each kind of block shows: a module of that name, with a function `show`."""
