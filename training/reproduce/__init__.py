"""The experiments of the two papers that the product implements."""
