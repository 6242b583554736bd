-- Forget the figures of an earlier attempt at this stage.
stage = '{{ stage }}'
