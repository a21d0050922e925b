"""The second paper: which of two residents set off each sensor event, and in what task."""
