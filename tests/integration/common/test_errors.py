"""Every cause has a message of its own, so that no English gets into a translated one."""

import ast
import errno
import os

import pytest

from custom_components.home_activity.common.errors import import_failure, translated, write_failure
from custom_components.home_activity.engine.errors import LimitError
from custom_components.home_activity.engine.limits import LIMITS
from tests.integration.test_packaging import ENGLISH, calls_of, placeholders


def wanted(key):
    return placeholders(ENGLISH["exceptions"][key]["message"])


@pytest.mark.parametrize("what", LIMITS)
def test_each_limit_has_a_message(what):
    error = translated(LimitError(what, 3, 2))

    assert error.translation_placeholders == {"count": "3", "limit": "2"}
    assert wanted(error.translation_key) == {"count", "limit"}
    assert what in ENGLISH["exceptions"][error.translation_key]["message"]


@pytest.mark.parametrize(
    ("kind", "prefix", "added"),
    [
        ("ModelError", "import_model", {"path"}),
        ("FormatError", "import_home", {"path", "file", "line"}),
    ],
)
def test_each_reason_for_refusing_a_file_has_a_message_with_its_details(kind, prefix, added):
    calls = list(calls_of(kind))
    assert calls
    for node in calls:
        given = {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}
        reason = given.pop("reason", ast.Constant("damaged")).value
        assert wanted(f"{prefix}_{reason}") - added == given.keys() - added, reason


@pytest.mark.parametrize(
    ("code", "writing", "reading"),
    [
        (errno.ENOSPC, "disk_full", "disk_full"),
        (errno.EACCES, "write_denied", "import_denied"),
        (errno.ENOENT, "write_failed", "import_not_found"),
        (errno.EIO, "write_failed", "import_unreadable"),
    ],
)
def test_the_systems_english_stays_out_of_a_message(code, writing, reading):
    cause = OSError(code, os.strerror(code))

    for error, key in (write_failure(cause), writing), (import_failure(cause, "old"), reading):
        assert error.translation_key == key
        assert error.translation_placeholders.keys() == wanted(key)
        assert set(error.translation_placeholders.values()) <= {"old", errno.errorcode[code]}
