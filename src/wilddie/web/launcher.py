"""A file on the desktop that opens the table."""

import shlex
import sys
from pathlib import Path

from platformdirs import user_desktop_path

from wilddie.errors import BadInput

_ICON = Path(__file__).parents[1] / "widgets" / "static" / "die.svg"


def make_launcher(folder: Path | None = None, campaign: Path | None = None) -> Path:
    """With no campaign, it opens whichever of the user's own was open last."""
    folder = folder or user_desktop_path()
    if not folder.is_dir():
        hint = "Name another, as in `wilddie launcher FOLDER`."
        raise BadInput("there is no such folder", file=str(folder), hint=hint)
    words = [sys.executable, "-m", "wilddie", "serve", *([str(campaign)] if campaign else [])]
    suffix, content = launcher_for(sys.platform, words)
    path = folder / f"{f'wilddie {campaign.stem}' if campaign else 'wilddie'}{suffix}"
    try:
        path.write_bytes(content.encode(errors="surrogateescape"))
        path.chmod(0o755)
    except OSError as error:
        raise BadInput(f"it cannot be written: {error.strerror}", file=str(path)) from None
    return path


def launcher_for(platform: str, words: list[str]) -> tuple[str, str]:
    """Its suffix and its text. Each keeps a window open, and closing that stops the table."""
    if platform == "win32":
        command = " ".join(f'"{word.replace("%", "%%")}"' for word in words)
        lines = ["@echo off", "chcp 65001 >nul", 'cd /d "%USERPROFILE%"', f"{command} || pause"]
        return ".cmd", "".join(f"{line}\r\n" for line in lines)
    if platform == "darwin":
        return ".command", f"#!/bin/sh\ncd\nexec {shlex.join(words)}\n"
    # A terminal closes with its program, and would take the reason for a refusal with it.
    words = ["sh", "-c", '"$@" || read -r line', "sh", *words]
    keys = {
        "Type": "Application",
        "Name": "wilddie",
        "Comment": "Open the table",
        "Exec": _desktop_text(" ".join(map(_desktop_word, words))),
        "Icon": _desktop_text(str(_ICON)),
        "Terminal": "true",
        "Categories": "Game;",
    }
    return ".desktop", "[Desktop Entry]\n" + "".join(f"{k}={v}\n" for k, v in keys.items())


def _desktop_word(word: str) -> str:
    for special in '\\"`$':
        word = word.replace(special, f"\\{special}")
    return f'"{word.replace("%", "%%")}"'


def _desktop_text(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
