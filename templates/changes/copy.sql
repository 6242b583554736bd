-- One of the two results, kept apart from what the other may replace.
SELECT {{ columns | listed }} FROM {{ origin }}{{ " WHERE made = 1" if links }}
