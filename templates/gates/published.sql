-- A report tells a published run from one that was cut short.
SELECT run, '*', 'publish', 'all', 'published', 1 FROM {{ tmp("run") }}
