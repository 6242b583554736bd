-- This run replaces its own year.
load_year = {{ year }}
