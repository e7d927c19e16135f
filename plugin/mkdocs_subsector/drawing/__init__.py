"""Maps and pictures, as SVG."""
