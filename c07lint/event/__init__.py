"""Files and options to events: which files belong together, and which rules judge them."""
