"""Speed and memory, each measured beside what it is held against."""
