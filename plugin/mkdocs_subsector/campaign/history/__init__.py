"""A campaign over time: freezing its worlds, and telling how two versions of it differ."""
