"""Gives schemathesis real games, all with Black under one token, and a real club. See `check-api`."""

import itertools
import os

import requests
import schemathesis

GAMES = os.environ["DANGO_URL"] + "/api/games"
TOKEN = os.environ["DANGO_TOKEN"]
CLOCK = {"type": "byoyomi", "main": 600, "periods": 3, "period": 30}
STONE = {"type": "play", "points": ["C3"]}
PASS = {"type": "play", "points": []}


def post(path, body, token=TOKEN):
    answer = requests.post(GAMES + path, json=body, headers={"Authorization": f"Bearer {token}"})
    answer.raise_for_status()
    return answer.json()


def game(wanted, *actions):
    """Its id and its seq."""
    made = post("", {**wanted, "invite": True, "color": "w", "name": "Аня", "public": True})
    tokens = {**made["seats"], **post(f"/{made['id']}/join", {"token": TOKEN})["seats"]}
    for seq, (seat, action) in enumerate(actions, 1):
        post(f"/{made['id']}/actions", {"seq": seq, "action": action}, tokens[seat])
    post(f"/{made['id']}/chat", {"text": "Удачи!"})
    return made["id"], len(actions) + 1


REAL = [
    game({"game": "dango", "clock": CLOCK}, ("b", {"type": "draw"})),
    game({"game": "go", "size": 5}, ("b", STONE), ("b", {"type": "ask-takeback", "move": 1})),
    game({"game": "go", "size": 5}, ("b", STONE), ("w", PASS), ("b", PASS)),
    game({"game": "dango"}, ("b", {"type": "resign"}), ("w", {"type": "rematch"})),
]
TURNS = itertools.cycle([*REAL, None])
RECORD = "(;SZ[5]PB[Аня];B[cc](;W[bb])(;W[dd]C[Or here]))"
PLAYER = {"Dango-Player": os.environ["DANGO_PLAYER"]}


def as_teacher(path, body):
    answer = requests.post(os.environ["DANGO_URL"] + "/api/" + path, json=body, headers=PLAYER)
    answer.raise_for_status()
    return answer.json()


def club():
    """The ids for the places in a club's paths."""
    id = as_teacher("clubs", {"name": "Клуб"})["id"]
    cards = as_teacher(f"clubs/{id}/members", {"names": [{"name": "Аня"}, {"name": "Боря"}]})
    members = [card["member"] for card in cards]
    cup = as_teacher(f"clubs/{id}/tournaments", {"name": "Кубок", "system": "mcmahon", "game": {"game": "go"}})["id"]
    for change in ({"type": "enter", "members": members, "guests": ["Гость 5k"]}, {"type": "pair", "online": True}):
        as_teacher(f"clubs/{id}/tournaments/{cup}", {"change": change})
    return {
        "tournament": cup,
        "club": id,
        "member": members[0],
        "id": as_teacher(f"clubs/{id}/pair", {"game": {"game": "go"}, "members": members})["games"][0],
        "homework": as_teacher(f"clubs/{id}/homework", {"task": {"type": "deck"}})["id"],
    }


CLUB = club()


@schemathesis.hook
def before_call(ctx, case, kwargs):
    real = next(TURNS)
    if real is None or not case.meta.generation.mode.is_positive:
        return
    # It would revoke the token that all the other requests use.
    if case.path.endswith("/take-back"):
        return
    body = case.body if isinstance(case.body, dict) else {}
    if case.path.startswith("/api/games/{id}"):
        case.path_parameters["id"] = real[0]
    if case.path.startswith("/api/clubs/") and not case.path.endswith(("/erase", "/leave")):
        case.path_parameters.update({name: CLUB[name] for name in case.path_parameters if name in CLUB})
    if "seq" in body:
        body["seq"] = real[1]
    if "place" in body:
        body["place"] = {"sgf": RECORD}
    if "ids" in (case.query or {}):
        case.query["ids"] = ",".join(id for id, _ in REAL)
    if case.path == "/api/records/open":
        case.body = RECORD.encode()
