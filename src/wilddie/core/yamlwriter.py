"""Plain data to YAML that `yamltext` reads back the same."""

import re
from decimal import Decimal
from typing import Any

import yaml

from wilddie.core.yamltext import survives_unquoted

# Reading changes these, so they are written as escapes, inside double quotes.
_UNSEEN = re.compile("[\xa0\u2007\u202f\u200b\x85\u2028\u2029]")


def to_yaml(data: Any) -> str:
    """Tidy YAML for people."""
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return _UNSEEN.sub(lambda sign: f"\\u{ord(sign[0]):04x}", text)


class Indenting(yaml.SafeDumper):
    """Indents a list under its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


class _Dumper(Indenting):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, text: str) -> yaml.Node:
        style = "|" if "\n" in text else None
        if not survives_unquoted(text):
            style = style or "'"
        if _UNSEEN.search(text):
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def number(self, number: float) -> yaml.Node:
        digits = f"{Decimal(repr(number)):f}"
        return self.represent_scalar("tag:yaml.org,2002:float", digits + ".0" * ("." not in digits))

    def items(self, items: Any) -> yaml.Node:
        short = all(isinstance(item, str | int | float) for item in items) and len(str(items)) < 70
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(float, _Dumper.number)
_Dumper.add_representer(list, _Dumper.items)
_Dumper.add_representer(tuple, _Dumper.items)
