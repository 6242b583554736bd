-- Each of them again for each shelf that it searches, unless its block is too large.
SELECT s.*, shelf FROM {{ stream.table("seekers") }} s JOIN {{ shelves }} ON {{ db.bit_and("shunned", "shelf") }} = 0 WHERE sampled <= {{ stream.most_sampled }}
