{{ plugin("types", "date").comparisons(none) }}
