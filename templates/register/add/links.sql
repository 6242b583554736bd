-- Their links.
SELECT {{ register.year }}, record_no, partner_no, 'add', probability FROM {{ own("outcome") }} WHERE status = 'link'
