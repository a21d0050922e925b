"""From a state change to the answer that the sensors show."""
