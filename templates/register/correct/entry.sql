-- Who did it, when and why.
SELECT {{ entry.number }}, '{{ entry.action }}', {{ entry.undoes | literal }}, {{ bind(entry.by) }}, '{{ entry.at }}', {{ bind(entry.reason) }}, '{{ entry.mark }}' FROM {{ db.one_row }}
