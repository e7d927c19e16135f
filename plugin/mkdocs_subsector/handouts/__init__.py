"""A campaign as PDF."""
