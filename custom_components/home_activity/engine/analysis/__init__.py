"""What is worked out from a model's answers: reasons, questions, drift and routine."""
