"""Weights from counts of comparison vectors, where nobody has said which pairs are links."""
