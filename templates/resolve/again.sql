-- The next round starts from there.
SELECT {{ columns | listed }} FROM {{ of }}
