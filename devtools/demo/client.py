"""A small blocking client for Home Assistant's REST and websocket APIs."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import aiohttp
import requests


class ServerError(Exception):
    """Home Assistant refused something, or did not come up."""


class Client:
    """Talks to the Home Assistant at `url`, as the owner of `token`.

    It waits for as long as the connection stands, as a retrain on a slow machine can take any time.
    """

    def __init__(self, url: str) -> None:
        self.url = url
        self.token = ""

    def get(self, path: str) -> Any:
        """Fetch JSON."""
        return self._request("GET", path)

    def post(self, path: str, json: Any = None, *, form: dict[str, str] | None = None) -> Any:
        """Send JSON or a form, and return the answer."""
        return self._request("POST", path, json=json, data=form)

    def delete(self, path: str) -> Any:
        """Delete something, and return the answer."""
        return self._request("DELETE", path)

    def state(self, entity_id: str) -> Any:
        """Return an entity's state and attributes, or `None` if it has none."""
        states = self.get("/api/states")
        return next((state for state in states if state["entity_id"] == entity_id), None)

    def call(
        self, domain: str, action: str, data: dict[str, Any] | None = None, response: bool = False
    ) -> Any:
        """Perform an action, wait for it, and return its response if asked to."""
        fields = {"domain": domain, "service": action, "service_data": data or {}}
        return self.ws("call_service", **fields, return_response=response).get("response")

    def ws(self, command: str, /, **fields: Any) -> Any:
        """Send one websocket command, and return its result."""
        return self.ws_many([{"type": command, **fields}])[0]

    def ws_many(self, commands: list[dict[str, Any]]) -> list[Any]:
        """Send websocket commands one after another, and return their results."""
        # The caller's thread may have an event loop already, as it does under Playwright.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, self._converse(commands)).result()

    async def _converse(self, commands: list[dict[str, Any]]) -> list[Any]:
        results = []
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session,
                session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0) as socket,
            ):
                await socket.receive_json()
                await socket.send_json({"type": "auth", "access_token": self.token})
                if (await socket.receive_json())["type"] != "auth_ok":
                    raise ServerError("Home Assistant refused the token.")
                for number, command in enumerate(commands, 1):
                    await socket.send_json({**command, "id": number})
                    answer = await socket.receive_json()
                    if not answer["success"]:
                        raise ServerError(f"{command['type']}: {answer['error']['message']}")
                    results.append(answer["result"])
        except (aiohttp.ClientError, aiohttp.WSMessageTypeError, OSError) as error:
            raise ServerError(f"No answer from {self.url}: {error}") from error
        return results

    def _request(self, method: str, path: str, **body: Any) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with requests.Session() as session:
            # A proxy from the environment would be sent the token.
            session.trust_env = False
            try:
                answer = session.request(method, self.url + path, headers=headers, **body)
            except requests.RequestException as error:
                raise ServerError(f"No answer from {self.url}: {error}") from error
        if not answer.ok:
            raise ServerError(f"{path}: {answer.status_code} {answer.text}")
        return answer.json()
