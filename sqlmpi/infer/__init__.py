"""From bare files to a project: what each column holds, and which columns correspond."""
