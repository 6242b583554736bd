-- No sure merge may be left after the last round.
SELECT 'Pair {{ pair.name }}: records of one entity are still apart after {{ rounds }} rounds. Its links form a long chain; check them.' AS message
FROM {{ edges }} WHERE apart = 0 AND (known = 1 OR mass > node_size * neighbour_size * {{ (1000000 + bars.pair) // 2 }})
