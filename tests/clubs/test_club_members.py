from tests.clubs.club_support import found_club


def test_a_guest_founds_a_club_and_another_joins(person):
    anna, boris = person("Anna"), person("Boris")
    club = found_club(anna)

    seen = boris.call("POST", f"{club['path']}/join", {"invite": club["invite"]})

    assert (club["organiser"], seen["organiser"], seen["member_count"]) == (True, False, 2)
