"""Making YAML text say something else, with its comments, order and style kept."""

import re
from bisect import bisect_left
from collections import defaultdict
from typing import Any

import yaml

from wilddie.core.data import Json
from wilddie.core.decoding import with_plain_line_ends
from wilddie.core.files import Document, to_yaml
from wilddie.core.yamltext import Keys
from wilddie.core.yamlwriter import Indenting

_LONGEST_ON_A_LINE = 76
_TAG = "tag:yaml.org,2002:"


def rewritten(text: str, data: Json) -> str:
    """The text, changed only where it differs from `data`."""
    old = Document("", text).data
    if old == data:
        return text
    text = with_plain_line_ends(text)
    try:
        root = _synced(yaml.compose(text, yaml.SafeLoader), old, data, 0)
        bare = yaml.serialize(root, Dumper=Indenting, width=10**6, allow_unicode=True)
        # Merge keys, curly quotes and blanks in brackets read differently in the real reader.
        return _commented(bare if Document("", bare).mapping == data else to_yaml(data), text)
    except yaml.YAMLError:
        return "".join(f"{it}\n" for it in re.findall(r"(?m)(?:^|\s)(#.*)", text)) + to_yaml(data)


def _synced(node: yaml.Node | None, old: Any, new: Any, depth: int) -> yaml.Node:
    """Always a new node, so that a change under an alias reaches only that one place."""
    flow = getattr(node, "flow_style", None) if old else None
    if isinstance(new, dict):
        had = {}
        if isinstance(node, yaml.MappingNode) and isinstance(old, dict):
            had = {key.value: (key, value) for key, value in node.value}
        pairs = []
        for key, value in new.items():
            key_node, value_node = had.get(key, (None, None))
            before = old.get(key) if key_node else None
            key_node = _synced(key_node, key, key, 0) if key_node else _key(key)
            pairs.append((key_node, _synced(value_node, before, value, depth + 1)))
        if flow is None or (flow and old != new):
            flow = _is_short(new) and (bool(flow) or (depth > 1 and _is_flat(new)))
        return yaml.MappingNode(_TAG + "map", pairs, flow_style=flow)
    if isinstance(new, list):
        given: list[tuple[yaml.Node | None, Any]] = []
        if isinstance(node, yaml.SequenceNode) and isinstance(old, list):
            given = list(zip(node.value, old, strict=True))
        given += [(None, None)] * len(new)
        items = [_synced(*given[n], item, depth + 1) for n, item in enumerate(new)]
        if flow is None or (flow and old != new):
            flow = _is_short(new) and not any(isinstance(item, dict) for item in new)
        return yaml.SequenceNode(_TAG + "seq", items, flow_style=flow)
    if not isinstance(node, yaml.ScalarNode) or old != new or type(old) is not type(new):
        written: Any = yaml.compose(to_yaml({"it": new}), yaml.SafeLoader)
        node = written.value[0][1]
    assert isinstance(node, yaml.ScalarNode)
    return yaml.ScalarNode(node.tag, node.value, style=node.style)


def _key(key: str) -> yaml.Node:
    if re.fullmatch(r"0|-?[1-9][0-9]*", key):
        return yaml.ScalarNode(_TAG + "int", key)
    return _synced(None, None, key, 0)


def _is_short(value: Any) -> bool:
    return len(str(value).replace("'", "")) <= _LONGEST_ON_A_LINE and "\\n" not in str(value)


def _is_flat(mapping: Json) -> bool:
    inner = [part for v in mapping.values() for part in (v if isinstance(v, list) else [v])]
    return not any(isinstance(part, dict) for part in inner)


def _commented(bare: str, original: str) -> str:
    """Each comment goes back by the entry that it was on or above, or else by the next one."""
    places = _lines(bare)
    kept = sorted((line, places[keys]) for keys, line in _lines(original).items() if keys in places)
    lines = bare.splitlines()
    above: dict[int, list[str]] = defaultdict(list)
    remarked: set[int] = set()
    spanned = {n for token in _scalars(bare) for n in range(token[0].line, token[1].line)}
    for number, words, alone in _comments(original):
        at = bisect_left(kept, (number, 0))
        was, now = kept[at] if at < len(kept) else (-1, len(lines))
        if alone or was != number or now in remarked or now in spanned:
            indent = re.split(r"\S", lines[now])[0] if words and now < len(lines) else ""
            above[now].append(indent + words.lstrip())
        else:
            lines[now] += words
            remarked.add(now)
    result = [each for n, line in enumerate([*lines, ""]) for each in (*above[n], line)]
    return "\n".join(result).strip("\n") + "\n"


def _scalars(text: str) -> list[tuple[Any, Any]]:
    tokens = yaml.scan(text, yaml.SafeLoader)
    return [(t.start_mark, t.end_mark) for t in tokens if isinstance(t, yaml.ScalarToken)]


def _comments(text: str) -> list[tuple[int, str, bool]]:
    """Each comment or blank line: its line from 0, its words, and whether it has that to itself."""
    masked = list(text)
    spanned: set[int] = set()
    for start, end in _scalars(text):
        first = start.index
        if text[first : first + 1] in ("|", ">"):  # a comment may follow a block's sign
            first += len(text[first:].partition("\n")[0])
        masked[first : end.index] = re.sub(r"[^\n]", "x", text[first : end.index])
        spanned.update(range(start.line, end.line))
    found = []
    pairs = zip(text.split("\n"), "".join(masked).split("\n"), strict=True)
    for n, (line, mask) in enumerate(pairs):
        if match := re.search(r"(?<!\s)\s*(?<!\S)#", mask):
            found.append((n, line[match.start() :], match.start() == 0))
        elif not line.strip() and n not in spanned:
            found.append((n, "", True))
    return found


def _lines(text: str) -> dict[Keys, int]:
    return {keys: line - 1 for keys, line in Document("", text).parsed.lines.items() if keys}
