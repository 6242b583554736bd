{% from "register/_candidate.sql" import candidate %}
{% from "register/_sources.sql" import joinable %}
{% from "match/search/_meeting.sql" import meeting %}
-- The candidates: records that share a block, of entities that could be one and are not both unchanged.
{% for pass in search.passes %}
{{ "UNION ALL " if not loop.first }}SELECT {{ candidate(register, scorers) }}
FROM {{ meeting(search, pass) }}
    AND l.fresh + r.fresh > 0 AND l.label <> r.label AND ({{ joinable(register) }} OR l.fresh = 2 OR r.fresh = 2)
{% endfor %}
