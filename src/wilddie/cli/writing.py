"""Writing the files that commands give out."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wilddie.core.files import Document
from wilddie.core.packfile import builtin_packs, find_pack
from wilddie.errors import BadInput


def rules_from(out: Path, name: str, beside: Path | None) -> str:
    """The pack's name, or its path as seen from the new file."""
    path = find_pack(name, beside)
    if path in builtin_packs().values():
        return path.stem
    try:
        return Path(os.path.relpath(path, out.parent)).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()


def check_writable(out: Path, source: Document) -> None:
    """For a slow command to say so before its work, and not after."""
    with _writing(out):
        if out.is_dir() or not out.parent.is_dir():
            raise BadInput("it must be a file in a folder that exists", file=str(out))
        _spare(out, source)


def replace_file(out: Path, text: str, source: Document) -> None:
    """Write beside the output and then rename, so that a failure leaves the old one whole."""
    with _writing(out):
        _spare(out, source)
        if out.exists() and not out.is_file():
            raise BadInput("this is a folder or a device, not a file", file=str(out))
        target = Path(os.path.realpath(out))
        draft = target.with_name(f".wilddie-{secrets.token_hex(8)}")
        try:
            with draft.open("x", encoding="utf-8", errors="replace") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def _spare(out: Path, source: Document) -> None:
    if out.exists() and out.samefile(source.name):
        raise BadInput("this is the file being read", file=str(out), hint="Choose another name.")


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"it cannot be written: {error.strerror}", file=str(out)) from None
