"""Turn the perceptron's scores into steady answers with a calibrated confidence."""
