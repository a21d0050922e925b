"""From a history and labels to a model."""
