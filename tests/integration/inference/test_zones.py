"""A person counts as at home by their zones."""

from tests.integration.helpers import add_entity, advance, archived, set_up


async def test_a_shed_inside_the_home_zone_is_home(hass, freezer, home):
    add_entity(hass, "person.one", state="not_home")
    coordinator = await set_up(hass)

    for state, zones in (
        ("Shed", ["zone.shed", "zone.home"]),
        ("Shed", ["zone.shed"]),
        ("home", []),
        ("unavailable", ["zone.home"]),
    ):
        await advance(hass, freezer, 20)
        hass.states.async_set("person.one", state, {"in_zones": zones})
    await advance(hass, freezer, 20)

    seen = await archived(coordinator, "person.one")
    assert seen == ["not_home", "home", "Shed", "home", "unavailable"]
