"""A box for YAML that shows a mistake at its line."""

import re
import zlib
from collections.abc import Callable

from nicegui import ui

from wilddie.errors import BadInput
from wilddie.widgets.parts import box, text
from wilddie.widgets.taps import Tap, forget_draft, typing_box


def yaml_editor(label: str, draft: str, value: str, save: Callable[[str], None]) -> None:
    """`save` raises `BadInput` for text that will not do, which then stays in the box."""
    # A draft of a text that has since been changed some other way must not hide that change.
    draft = f"{draft} {zlib.crc32(value.encode(errors='replace'))}"

    def submit() -> None:
        typed = field.value or ""
        mistake.set_visibility(False)
        try:
            save(typed)
        except BadInput as error:
            mistake.text = str(BadInput(error.cause, place=error.place, hint=error.hint))
            mistake.set_visibility(True)
            lines = typed.split("\n")
            found = re.match(r"line (\d+)", error.place)
            if found and 0 < int(found[1]) <= len(lines):
                mistake.text += f"\n{lines[int(found[1]) - 1].strip()[:200]}"
                ui.run_javascript(f"wilddie.showLine({field.id}, {int(found[1])})")
        else:
            forget_draft(draft)

    with box("wd-stack wd-form"):
        field = typing_box(label, draft, value, lines=18)
        mistake = text("", "wd-problem wd-bad", "p").props("role=alert")
        mistake.set_visibility(False)
        with box("wd-row"):
            Tap("Save", submit, look="primary submit")
