"""What a backup finds on disk."""

from custom_components.home_activity.backup import async_post_backup, async_pre_backup


async def test_a_backup_holds_what_was_still_waiting_to_be_saved(coordinator, hass, hass_storage):
    coordinator.state.slot("note", str, "").set("2026-03-02")
    await async_pre_backup(hass)
    assert hass_storage["home_activity.memory"]["data"]["note"] == "2026-03-02"
    await async_post_backup(hass)
