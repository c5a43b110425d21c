"""A club for a test."""


def found_club(organiser, *members, name="Thursday Hearts"):
    """The club as its organiser is shown it, with its `path` added."""
    club = organiser.call("POST", "/clubs", {"name": name})
    path = f"/clubs/{club['id']}"
    for member in members:
        member.call("POST", f"{path}/join", {"invite": club["invite"]})
    return club | {"path": path}
