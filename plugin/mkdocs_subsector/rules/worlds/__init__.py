"""World creation by the Cepheus Engine."""
