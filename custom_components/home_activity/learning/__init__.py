"""From a label to a new model."""
