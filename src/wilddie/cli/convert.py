"""The `convert` command."""

from pathlib import Path
from typing import Annotated

import typer

from wilddie.cli.opening import chosen_pack, opened
from wilddie.cli.writing import replace_file, rules_from
from wilddie.core.characterfile import read_characters
from wilddie.core.data import Json, suggest
from wilddie.core.game import game_named
from wilddie.errors import BadInput
from wilddie.widgets.terminal import JsonFlag, RulesOption, emit

SEPARATORS = {"yaml": "\n---\n", "statblock": "\n\n", "html": ""}
FORMS = {".yaml": "yaml", ".yml": "yaml", "": "yaml", ".txt": "statblock", ".md": "statblock"}
FORMS |= {".html": "html", ".htm": "html"}


def convert(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A character, in any format.")],
    out: Annotated[Path, typer.Option("-o", "--out", help="The file to write.")],
    to: Annotated[
        str | None, typer.Option("--to", help="yaml, statblock or html; else as OUT ends.")
    ] = None,
    rules: RulesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a character as YAML, to edit, as a stat block, or as a page to print."""
    form = _form(to, out)
    pack = chosen_pack(rules)
    document = opened(file, pack)
    pack, sheets = read_characters(document, pack)
    named, beside = (rules, Path()) if rules else (document.get("rules"), document.folder)
    if named:
        sheets = [{**sheet, "rules": rules_from(out, named, beside)} for sheet in sheets]
    with document.blamed():
        if form == "html":
            from wilddie.widgets.paper import printed_sheets

            parts = [printed_sheets(sheets, pack)]
        else:
            parts = [game_named(pack.game).write(s, pack, form).rstrip("\n") for s in sheets]
    replace_file(out, SEPARATORS[form].join(parts) + "\n", document)
    names = [sheet["name"] for sheet in sheets]
    figures: Json = {"out": str(out), "to": form, "names": names}
    emit(as_json, figures, f"Wrote {', '.join(names)} to {out}.")


def _form(to: str | None, out: Path) -> str:
    if to is None:
        if out.suffix.lower() not in FORMS:
            cause = f"cannot tell what to write in a {out.suffix} file"
            raise BadInput(cause, hint="Name it .yaml, .txt or .html, or give --to.")
        return FORMS[out.suffix.lower()]
    if to.lower() not in SEPARATORS:
        raise BadInput(f"--to cannot be {to[:40]!r}", hint=suggest(to, SEPARATORS))
    return to.lower()
