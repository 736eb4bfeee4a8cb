"""Ways to see a `Confusion` or a `Sweep`: figures, explorers and the report."""
