-- Record the run, its figures and its findings, whether or not a gate stops it.
SELECT run, {{ format }}, finished, stamp FROM {{ tmp("run") }} CROSS JOIN {{ tmp("steps") }} WHERE step = 0
