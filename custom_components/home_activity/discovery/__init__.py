"""Find the home in Home Assistant's registries, and keep up with them."""
