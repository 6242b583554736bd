"""Scripts whose templates are given as text, for testing what writers make of actions."""

import jinja2

from sqlmpi.db.render import Renderer


class Inline(Renderer):
    """Takes a name with a space in it for the template itself."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        inline = jinja2.FunctionLoader(lambda name: name if " " in name else None)
        self._jinja.loader = jinja2.ChoiceLoader([inline, self._jinja.loader])
        self._jinja.bytecode_cache = None
