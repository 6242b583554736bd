-- Forget the figures of an earlier attempt at this stage.
stage IN ({{ stages | map("literal") | join(", ") }})
