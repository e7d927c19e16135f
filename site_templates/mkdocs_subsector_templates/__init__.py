"""Templates, styles, scripts, fonts and the starter campaign."""
