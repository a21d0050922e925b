"""Home Activity: tells what people at home are doing."""
