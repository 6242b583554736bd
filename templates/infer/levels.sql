{{ plugin("types", kind).comparisons(none) }}
