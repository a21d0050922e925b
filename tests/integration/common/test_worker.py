import asyncio
import threading

from custom_components.home_activity.common.worker import Worker


async def test_jobs_share_one_thread_which_ends_on_closing(hass):
    worker = Worker(hass)
    jobs = (worker.async_run(threading.current_thread) for _ in range(10))
    (thread,) = set(await asyncio.gather(*jobs))
    await worker.async_close()
    assert not thread.is_alive()
    assert await worker.async_run(pow, 2, 3) == 8
