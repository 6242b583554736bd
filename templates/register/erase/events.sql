-- And the events of their entity.
entity = {{ entity }} OR successor = {{ entity }}
