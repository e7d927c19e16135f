"""Jump travel, and news that moves no faster than a ship (Wanderstar)."""
