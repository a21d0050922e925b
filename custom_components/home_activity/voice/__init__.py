"""Assist: the intents, and the sentences that lead to them."""
