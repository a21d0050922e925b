"""Everyone's routine, and what is unusual in it."""
