{# The value of the most trusted source that has one.

   A strategy either sets `order`, which is "rank" or "declared", and takes the first value in that
   order of the sources, or has a macro fuse(register, fusion, held). `held` is a relation of the records
   that have a value: entity, rn, src, version_no, place (lower is better ranked) and c_*. The macro
   selects entity, src and c_* of one record; or, if it sets `computes`, entity, val and origin as text.
   tmp("values", attribute) has the `val` of each `code`. `types` may limit the attribute types that it takes. #}
{% set order = "rank" %}
