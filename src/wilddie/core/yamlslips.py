"""The slips that people make in YAML and JSON, each named with its line and its cure."""

import json
import re

import yaml

from wilddie.errors import BadInput

BULLET = re.compile(r"[−–—‐‑•]\s")


def explained(error: yaml.MarkedYAMLError, text: str) -> BadInput:
    """The likely slip behind a parser's complaint."""
    lines = text.split("\n")
    problem = error.problem or ""
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line if error.context_mark else at, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[at]):
        return at_line(at + 1, "the line is indented with a tab", "Indent with spaces.")
    for n, line in enumerate(lines[: at + 1]):
        if not line.strip() or line.lstrip().startswith(("#", "---", "%")):
            continue
        if line.startswith("```"):
            return _fence(n + 1, "YAML")
        if n < at and not re.search(r":(\s|$)|^\s*[-\[{]", line):
            return _no_colon(n + 1) if re.match(r"\w+:", line) else stray_title(n + 1, line)
        break
    if "quoted scalar" in (error.context or "") and "escape" not in problem:
        return at_line(began + 1, "a quote is opened and never closed")
    if "escape" in problem or "hexdecimal" in problem:
        return at_line(at + 1, "a backslash is inside double quotes", "Use single quotes, or /.")
    if "flow" in (error.context or ""):
        hint = "Check its commas, and close it."
        return at_line(began + 1, "a [ or { is not closed where it should be", hint)
    for n in (at, began):
        if BULLET.match(lines[n].lstrip()):
            return at_line(
                n + 1, "a list item begins with the wrong dash", "Use a plain hyphen (-)."
            )
    if "expected ':'" in problem:
        return _no_colon(began + 1)
    if "mapping values" in problem:
        hint = "Line it up with its neighbours, and put text with a colon in straight quotes."
        return at_line(at + 1, "a colon is out of place", hint)
    hint = "Check the indentation, and put text that begins with a sign in straight quotes."
    return at_line(at + 1, f"this is not valid YAML: {problem}", hint)


def explained_json(error: json.JSONDecodeError) -> BadInput:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith("```"):
        return _fence(error.lineno, "JSON")
    if rest.startswith(("//", "/*", "#")):
        return at_line(error.lineno, "JSON cannot hold a comment", "Delete it.")
    # Python 3.13 points at the comma, and earlier ones at the bracket.
    if re.match(r",\s*[}\]]", rest) or (before.endswith(",") and rest.startswith(("}", "]"))):
        line = error.lineno if rest.startswith(",") else before.count("\n") + 1
        return at_line(line, "a comma follows the last item", "Delete it.")
    if not before and rest[:1].isalpha() and re.search(r"\n\s*[{\[]", rest[:1000]):
        title = rest.partition("\n")[0].strip()[:40]
        return at_line(error.lineno, f"{title!r} looks like a title", "Delete it.")
    cause = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}"
    hint = "Use straight quotes, not curly ones." if rest.startswith(("“", "”")) else ""
    return at_line(error.lineno, cause, hint)


def _fence(line: int, language: str) -> BadInput:
    return at_line(line, f"a ``` fence is not {language}", "Delete it, and the closing one.")


def stray_title(line: int, text: str) -> BadInput:
    return at_line(
        line, f"{text.strip()[:40]!r} looks like a title", "Put # before it, or delete it."
    )


def _no_colon(line: int) -> BadInput:
    return at_line(line, "expected `key: value`", "Put a colon and a space after the key.")


def at_line(line: int, cause: str, hint: str = "") -> BadInput:
    return BadInput(cause, place=f"line {line}", hint=hint)
