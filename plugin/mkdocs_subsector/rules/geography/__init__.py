"""What makes a map a place: where stars lie, who holds them, and the routes between them."""
