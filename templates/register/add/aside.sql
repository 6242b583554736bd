-- The doubtful ones go to review.
SELECT {{ register.year }}, record_no, partner_no, 'add', 'review', probability FROM {{ own("outcome") }} WHERE status = 'review'
