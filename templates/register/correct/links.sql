-- The links that it makes.
SELECT {{ register.year }}, one_no, other_no, 'verdict', NULL FROM {{ given }}
