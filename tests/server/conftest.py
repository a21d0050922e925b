import os
import subprocess
import sys

import pytest
from uv import find_uv_bin


@pytest.fixture
def environment(tmp_path):
    """Make a Python environment that has only the given packages, and return its bin folder."""

    def make(*requirements):
        folder, uv = tmp_path / "environment", find_uv_bin()
        for words in (
            ["venv", "--python", os.path.realpath(sys.executable), folder],
            ["pip", "install", "--python", folder, *requirements],
        ):
            subprocess.run([uv, *words], cwd=tmp_path, check=True)
        return folder / "bin"

    return make
