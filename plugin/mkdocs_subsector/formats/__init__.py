"""Sector data files, in and out."""
