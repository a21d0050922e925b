"""Groups whose members stand in several areas, such as one for all of a floor's motion sensors."""

from ..types.home import Home


def spanning_groups(home: Home) -> dict[str, set[str]]:
    """Return the areas of each such group's members, by the group's id.

    A group says nothing that its members do not. One whose members are not watched is left alone.
    """
    places = {entity.id: entity.place for entity in home.entities}
    found = {
        entity.id: {places[key] for key in entity.members if key in places}
        for entity in home.entities
        if entity.members
    }
    return {key: areas for key, areas in found.items() if areas - {places[key]}}
