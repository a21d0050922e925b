from tests.integration.helpers import add_entity, set_up


async def test_a_television_that_turns_to_music_is_passed_on_as_music(hass, home):
    player = add_entity(hass, "media_player.tv", "Kitchen")
    coordinator = await set_up(hass)

    for content, expected in [("movie", "playing"), ("music", "playing_music")]:
        hass.states.async_set(player.entity_id, "playing", {"media_content_type": content})
        await hass.async_block_till_done()
        assert coordinator.listener.states[player.id] == expected
