"""The command line: the start, the report, the notebook builder and classroom material."""
