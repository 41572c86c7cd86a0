"""Words for people: mostly, the sentences of log entries."""

from wilddie.core.data import Json


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def signed(amount: int) -> str:
    """With a real minus sign."""
    return f"{amount:+d}".replace("-", "−")


def headline(entry: Json) -> str:
    """Who did what to whom."""
    what = str(entry["what"])
    if "target" in entry:
        what = f"{what} → {entry['target']['name']}"
    return f"{entry['actor']['name']}: {what}" if "actor" in entry else what


def outcome(entry: Json) -> str:
    """Such as `11 against 4, a hit with a raise`."""
    figures = ", ".join(str(total) for total in entry.get("totals", []))
    if "against" in entry:
        against = f"against {entry['against']['name']}".strip()
        figures = f"{figures} {against} {entry['against']['need']}".strip()
    return ", ".join(part for part in (figures, entry["result"]) if part)


def term_text(term: Json) -> str:
    mark = f" ({term['mark']})" if term["mark"] else ""
    return f"{term['source']} {term['amount']:+d}{mark}"


def die_text(die: Json) -> str:
    """Such as `d8 (8+3) = 11`."""
    name = f"{die['label']} d{die['sides']}".strip()
    faces = die["faces"]
    if not faces:
        return name
    aces = f" ({'+'.join(str(face) for face in faces)})" if len(faces) > 1 else ""
    return f"{name}{aces} = {sum(faces)}"


def sentence(entry: Json) -> str:
    """The whole entry on one line, with every die and modifier."""
    text = headline(entry)
    if entry.get("dice"):
        text += " " + ", ".join(die_text(die) for die in entry["dice"])
    if "called" in entry:
        text += " (as called at the table)"
    if entry.get("terms"):
        text += "; " + ", ".join(term_text(term) for term in entry["terms"])
    if ending := outcome(entry):
        text += f": {ending}"
    return f"{text} ({entry['mark']})" if entry["mark"] else text
