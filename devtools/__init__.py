"""Tools for working on the project: the demo and the benchmark."""
