"""The numbers that tune the model, each with its reason. There is a file for each stage."""
