"""Clerical review: the queue of doubtful pairs, verdicts on them, and audit samples."""

SIZE, SEED, MOST_DRAWN = 400, 1, 20_000  # of an audit sample
