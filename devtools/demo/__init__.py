"""A simulated home, and a real Home Assistant to show it in."""
