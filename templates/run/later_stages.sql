-- This stage and those after it count as not done.
SUBSTR(name, 1, {{ tmp("stage ") | length }}) = '{{ tmp("stage ") }}' AND name >= '{{ tmp("stage ") }}{{ number }}'
