"""Everything the page decides: pacing, pausing, what to save and what a screen says."""
