"""The `subsector` command."""
