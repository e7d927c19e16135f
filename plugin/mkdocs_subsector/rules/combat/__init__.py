"""Ships and space combat, by the Mneme variant of the Cepheus Engine."""
