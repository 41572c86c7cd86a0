"""Reading a character file of any game and any format."""

from wilddie.core.data import Json, slug
from wilddie.core.files import Document
from wilddie.core.game import Game, Imports, game_named, games
from wilddie.core.pack import Pack
from wilddie.core.packfile import builtin_packs, load_pack, pack_named_in
from wilddie.core.scene import MOST_FIGURES
from wilddie.core.validation import Misfit, slip_for, squashed
from wilddie.errors import BadInput


def kind_of(document: Document) -> str:
    """Whether it holds an `encounter`, a `rule pack` or a `character`."""
    keys = {squashed(key): value for key, value in document.mapping.items()}
    if "sides" in keys or isinstance(keys.get("side"), dict):
        return "encounter"
    if "extends" in keys:
        return "rule pack"
    # Other programs' exports have all manner of keys, but they do give a name.
    if "name" not in keys and ({"game", "ban"} & set(keys) or slip_for("extends", keys)):
        return "rule pack"
    return "character"


def read_characters(document: Document, pack: Pack | None = None) -> tuple[Pack, list[Json]]:
    """Under the given pack, else the first character's `rules`, else the default of its game."""
    if (kind := kind_of(document)) != "character":
        article = "an" if kind == "encounter" else "a"
        raise BadInput(f"this is {article} {kind}, not a character", file=document.name)
    chosen = pack is not None
    pack, sheets = _imported(document, pack) or _read_parts(document, pack)
    game = game_named(pack.game)
    if isinstance(game, Imports) and (advice := game.advice(document, sheets, pack, chosen)):
        document.notice(advice)
    return pack, sheets


def _imported(document: Document, pack: Pack | None) -> tuple[Pack, list[Json]] | None:
    for game in [game_named(pack.game)] if pack else games().values():
        with document.blamed():
            if isinstance(game, Imports) and (found := game.imported(document, pack)):
                return found
    return None


def _read_parts(document: Document, pack: Pack | None) -> tuple[Pack, list[Json]]:
    sheets: list[Json] = []
    for part in _parts(document):
        part.check_format()
        with part.blamed():
            pack = pack or pack_named_in(part) or load_pack(_game_of(part).default_pack)
            sheets += _read(part, pack)
    if pack is None or not sheets:
        raise BadInput("there is no character in it", file=document.name)
    return pack, sheets


def _parts(document: Document) -> list[Document]:
    """A list of sheets is read one at a time. A stat block is never split, even if it is YAML."""
    try:
        data = document.data
    except BadInput:
        if document.named_as_data:
            raise
        return [document]
    if not isinstance(data, list) or not all(isinstance(item, dict) for item in data):
        return [document]
    if not document.named_as_data and not all("name" in item for item in data):
        return [document]
    if len(data) > MOST_FIGURES:
        raise BadInput(f"it holds more than {MOST_FIGURES} characters", file=document.name)
    return [document.part((n,)) for n in range(len(data))]


def _read(document: Document, pack: Pack) -> list[Json]:
    game = game_named(pack.game)
    own = builtin_packs().get(slug(str(document.get("rules"))))
    for other in games().values():
        if other is not game and own and own.is_relative_to(other.folder):
            cause = f"this character is for {other.title}, but the rules in use are {pack.name}"
            raise Misfit(cause, ("rules",))
    return game.read(document, pack)


def _game_of(document: Document) -> Game:
    for game in games().values():
        if game.recognises(document):
            return game
    hint = f"If it is one, name its rules: {', '.join(builtin_packs())}."
    raise BadInput("this does not look like a character of any game", hint=hint)
