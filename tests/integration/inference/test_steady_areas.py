from custom_components.home_activity.inference.steady_areas import SteadyAreas


def test_a_room_stops_swapping_between_two_activities_but_shows_a_new_one_at_once():
    steady, shown, seen = SteadyAreas(), {}, []

    def follow(minute, doing, *more):
        shown.update(
            steady.follow(shown, {"den": doing}, ("eating", "working", *more), 60 * minute)
        )
        return shown["den"]

    for minute in range(8):
        seen.append(follow(minute + 1, ("eating", "working")[minute % 2]))
    assert seen == ["eating", "working", "eating"] + ["working"] * 5

    assert [follow(minute, "eating") for minute in (9, 18, 19)] == ["working", "working", "eating"]
    assert follow(20, "cooking", "cooking") == "cooking"
    assert follow(21, "eating", "cooking", "sleeping") == "cooking"
    assert follow(22, "sleeping", "cooking", "sleeping") == "sleeping"
