from hashlib import sha256

from homeassistant.components import frontend
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.setup import async_setup_component

from custom_components.home_activity.websocket.panel import BUNDLE
from custom_components.home_activity.websocket.resource import LOADER
from tests.integration.helpers import restart, set_up, settle


async def test_the_card_and_panel_need_nothing_added_by_hand(hass, home, hass_client_no_auth):
    assert await async_setup_component(hass, "frontend", {})
    coordinator = await set_up(hass)
    bundle = await hass.async_add_executor_job(BUNDLE.read_bytes)

    [url] = hass.data[frontend.DATA_EXTRA_MODULE_URL].urls
    assert url.endswith(sha256(bundle).hexdigest()[:12])
    assert await (await (await hass_client_no_auth()).get(url)).read() == bundle
    panel = hass.data[frontend.DATA_PANELS]["home-activity"]
    assert (panel.config["_panel_custom"]["module_url"], panel.require_admin) == (url, False)

    await restart(hass, coordinator)
    assert hass.data[frontend.DATA_PANELS]["home-activity"] is panel

    await hass.config_entries.async_remove(coordinator.entry.entry_id)
    await settle(hass)
    assert not frontend.async_panel_exists(hass, "home-activity")

    await set_up(hass)
    assert frontend.async_panel_exists(hass, "home-activity")


async def test_one_dashboard_resource_comes_and_goes_with_the_integration(hass, home):
    assert await async_setup_component(hass, "frontend", {})
    resources = hass.data[LOVELACE_DATA].resources
    for url in ("/local/other.js", LOADER + "/* of an older version */"):
        await resources.async_create_item({"res_type": "module", "url": url})

    coordinator = await restart(hass, await set_up(hass))
    assert [item["url"] for item in resources.async_items()] == ["/local/other.js", LOADER]

    await hass.config_entries.async_remove(coordinator.entry.entry_id)
    await settle(hass)
    assert [item["url"] for item in resources.async_items()] == ["/local/other.js"]


async def test_resources_in_yaml_are_left_alone(hass, home):
    assert await async_setup_component(hass, "frontend", {"lovelace": {"resource_mode": "yaml"}})

    await set_up(hass)

    assert frontend.async_panel_exists(hass, "home-activity")
    assert hass.data[LOVELACE_DATA].resources.async_items() == []
