"""From templates to statements, and from statements to an engine."""
