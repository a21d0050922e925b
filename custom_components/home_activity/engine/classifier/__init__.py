"""The one-versus-all perceptron."""
