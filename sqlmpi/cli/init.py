from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import bare_files as b
from sqlmpi.errors import Refusal


def init(
    first: b.FirstFile,
    second: b.SecondFile = None,
    folder: Annotated[
        Path, typer.Option(help="Where to write the two files.", file_okay=False)
    ] = Path(),
    ids: b.IdOption = None,
    ignore: b.IgnoreOption = None,
    date_format: b.DateFormatOption = None,
    encoding: b.EncodingOption = None,
    sheet: b.SheetOption = None,
) -> None:
    """Write what `link` would infer as a sqlmpi.toml and a Makefile, to edit."""
    from sqlmpi.db.render import TEMPLATES
    from sqlmpi.files.output import replacing
    from sqlmpi.infer.describe import project_file

    project, makefile = folder / "sqlmpi.toml", folder / "Makefile"
    for path in (project, makefile):
        if path.exists():
            raise Refusal(f"{path} exists, and is left as it is. Move it, or give --folder.")
    paths = [path for path in (first, second) if path]
    inference = b.infer_aloud(paths, ids, ignore, date_format, encoding, sheet)
    texts = {
        project: project_file(inference, folder.resolve()),
        makefile: (TEMPLATES / "make" / "pairs.mk").read_text(encoding="utf-8"),
    }
    for path, text in texts.items():
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(path, private=False) as draft:
            draft.write_text(text, encoding="utf-8")
    print(f"Wrote {project} and {makefile}. In that folder, run `make {inference.pair}`.")
