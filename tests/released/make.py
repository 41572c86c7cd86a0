"""Makes the fixtures of a new format version. Those of an old one are never made again.

python tests/released/make.py tests/released/format-N
"""

import gzip
import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.nights import tell
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.encounterfile import encounter_data
from wilddie.core.files import to_yaml
from wilddie.core.game import set_pieces_of
from wilddie.core.packfile import load_pack

HAWKEYE = "edges:\n  Hawkeye:\n    modifiers: [{to: shooting, add: 2, when: [long-range]}]\n"
HOUSE_RULES = {
    "savage-halo": f"settings: {{player_bennies: 4}}\n{HAWKEYE}",
    "savage-swade": f"settings: {{gang_up_cap: 3}}\n{HAWKEYE}",
    "torg": "lines:\n  17: {standard: H Flurry; V, dramatic: V; H Fatigued, approved: [attack]}\n",
    "future-imperfect": "settings: {extra_aspect_cost: 2}\n",
    "super-spy": "settings: {name_chart_rolls: per_attack}\n",
}
STEPS = 10


def held_by(campaign, game):
    """What a GM would miss if it were lost."""
    shelf = campaign.shelf(game)
    scenes = [campaign.scene(scene.id) for scene in campaign.scenes()]
    held = {
        "roster": shelf.roster(),
        "rules": shelf.own_pack(),
        "encounters": [encounter_data(each) for each in shelf.encounters().values()],
        "seats": [[seat.name, seat.characters] for seat in campaign.seats.players()],
        "scenes": [{"name": s.name, "revision": s.revision, "log": s.log()} for s in scenes],
    }
    return json.loads(json.dumps(held))


def play_some(scene):
    for _ in range(STEPS):
        if not scene.play.over:
            scene.move(scene.revision, lambda play: play.auto(scene.tactic()))
    if scene.revision > 1:  # a later release must find a step to undo
        scene.undo(scene.revision)


def fill(campaign, name, folder):
    shelf = campaign.shelf(load_pack(name).game)
    game = shelf.game
    house = f"# Our table's rules\nformat: 1\nextends: {name}\n{HOUSE_RULES[name]}"
    shelf.save_own_pack(house)
    (folder / "pack.yaml").write_text(house, "utf-8")
    members = shelf.example_characters()
    ids = shelf.add_all([(member["sheet"], member["player"]) for member in members])
    campaign.seats.add("A player", (ids[0],))
    hero = members[0]["sheet"]
    (folder / "character.yaml").write_text(game.write(hero, load_pack(name), "yaml"), "utf-8")
    if game.fights is None:
        ledger = campaign.scene(campaign.start_ledger(game.name, "Ledger", [hero]))
        for move in ({"do": "start-night"}, {"do": "end-night"}, {"do": "start-night"}):
            ledger.move(ledger.revision, lambda play, move=move: play.answer(move))
        return
    tell(campaign.nights(game.name), {"do": "start-night"})
    encounters = [shelf.example(path) for path in shelf.example_encounters()]
    for encounter in encounters:
        shelf.save_encounter(encounter)
        play_some(campaign.scene(campaign.start_fight(encounter, demo=encounter != encounters[0])))
    campaign.come_back(game.name)
    if set_pieces_of(game):
        options = {"kind": "task", "trait": "repair"}
        task = Encounter("A task", shelf.pack, {"Heroes": [Troop(hero)]}, options=options)
        play_some(campaign.scene(campaign.start_set_piece(task)))
        campaign.come_back(game.name)
    sides = {
        side: [{"sheet": t.sheet, "count": t.count, **t.options} for t in troops]
        for side, troops in encounters[0].sides.items()
    }
    written = {"format": 1, "rules": "pack.yaml", "distance": 12, "sides": sides}
    (folder / "encounter.yaml").write_text(to_yaml(written), "utf-8")


def make(name, folder):
    folder.mkdir(parents=True)
    with TemporaryDirectory() as scratch, closing(Campaign(Path(scratch, "c.wilddie"))) as campaign:
        fill(campaign, name, folder)
        held = json.dumps(held_by(campaign, load_pack(name).game))
        (folder / "campaign.wilddie.gz").write_bytes(gzip.compress(campaign.export(), mtime=0))
        (folder / "held.json.gz").write_bytes(gzip.compress(held.encode(), mtime=0))


if __name__ == "__main__":
    for pack in HOUSE_RULES:
        make(pack, Path(sys.argv[1], pack))
