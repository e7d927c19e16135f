"""What other subjects add to the pages of worlds and maps."""
