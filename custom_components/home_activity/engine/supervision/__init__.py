"""What the classifier is trained to say: the user's labels and weak labels."""
