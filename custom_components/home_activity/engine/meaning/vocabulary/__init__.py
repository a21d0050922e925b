"""What rooms, things and readings are called.

The languages, in this order, are English, German, French, Dutch, Spanish, Italian, Portuguese,
Polish, Swedish, and Danish with Norwegian. `words.any_of` says how a term is written. A word is
left out if it commonly means something else in another of them.
"""
