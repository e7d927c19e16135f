"""A referee's files, read, redacted for an edition, and joined into a campaign."""
