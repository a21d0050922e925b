"""Bring the card to a dashboard that was loaded before the integration was.

Home Assistant serves dashboards long before it sets integrations up, and a page loads only the
scripts that were known when it was served. Dashboard resources are stored, so they are known from
the start. Ours holds its code in its address, as none of our files can be fetched that early.
"""

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.lovelace.resources import ResourceStorageCollection
from homeassistant.core import HomeAssistant

_PREFIX = "data:text/javascript,/* Home Activity */"

# The panel names the bundle of the running version, which a stored address could not.
LOADER = _PREFIX + (
    "const wait = setInterval(() => {"
    " const panel = document.querySelector('home-assistant')?.hass?.panels?.['home-activity'];"
    " if (!panel) return;"
    " clearInterval(wait);"
    " import(location.origin + panel.config._panel_custom.module_url);"
    " }, 500);"
)


async def async_keep_loader(hass: HomeAssistant, *, wanted: bool) -> None:
    """Add or remove the resource that loads the card. Resources kept in YAML are left alone."""
    resources = hass.data[LOVELACE_DATA].resources
    if not isinstance(resources, ResourceStorageCollection):
        return
    await resources.async_get_info()  # This loads them.
    ours = [item for item in resources.async_items() if item["url"].startswith(_PREFIX)]
    if [item["url"] for item in ours] == ([LOADER] if wanted else []):
        return
    for item in ours:
        await resources.async_delete_item(item["id"])
    if wanted:
        await resources.async_create_item({"res_type": "module", "url": LOADER})
