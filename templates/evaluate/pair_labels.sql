-- How many labels name two records or contradict another, and how they answer.
SELECT SUM(labels) AS used, SUM(second_answer - is_match) AS contradictions, SUM(1 - is_match) AS non_matches, SUM(is_match) AS true_pairs FROM {{ tmp("judged") }}
