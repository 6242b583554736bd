-- The records that the labels name.
SELECT one AS node FROM {{ tmp("judged") }} UNION SELECT other FROM {{ tmp("judged") }}
