"""Files as people type them, with line numbers, checked against a model."""
