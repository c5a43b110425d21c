"""A club for a test."""


def found_club(organiser, *members, name="Thursday Hearts"):
    """The club as its organiser is shown it, with its `path` added."""
    club = organiser.call("POST", "/clubs", {"name": name})
    path = f"/clubs/{club['id']}"
    for member in members:
        member.call("POST", f"{path}/join", {"invite": club["invite"]})
    return club | {"path": path}


def enter(organiser, club, *scores, **more):
    """Enter a game from pairs of a score and who made it: a member, or a visitor's name."""
    return organiser.call("POST", f"{club['path']}/games", {"scores": lines(*scores), **more})


def lines(*scores):
    return [
        ({"visitor": who} if isinstance(who, str) else {"player": who.id}) | {"score": score}
        for who, score in scores
    ]


def open_table(opener, club, **table):
    """The summary of a new table, at which one round is played unless `rules` says otherwise."""
    table["rules"] = {"max_rounds": 1, "seating": "join"} | table.get("rules", {})
    return opener.call("POST", f"{club['path']}/tables", {"tables": [table]})["results"][0]["table"]


def sit(table, *people):
    for each in people:
        each.call("POST", f"/tables/{table['id']}/join")


def play_out(table, people, worker=None):
    """Everybody takes their first options to the end. Returns the last view."""
    while (view := people[0].view(table["id"]))["status"] != "finished":
        for each in people:
            for turn in each.view(table["id"])["turns"]:
                each.move(table["id"], turn)
        if worker:
            worker(table["id"])
    return view


def standings(member, club, query=""):
    """Each row as its place, name, balance and number of games."""
    rows = member.call("GET", f"{club['path']}/standings?{query}")["rows"]
    return [(row["place"], row["player"]["name"], row["balance"], row["games"]) for row in rows]
