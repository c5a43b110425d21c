from players.api.me import Profile


class Me(Profile):
    pass
