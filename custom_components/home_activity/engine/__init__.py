"""Recognition and learning. Only numpy: no Home Assistant, no clock and no I/O."""
