"""Training, against the same training by release 0.2.0."""

import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

from .figures import Figure, Job

_RELEASE, _COMMIT = "0.2.0", "1710a9f"
_ROOT = Path(__file__).resolve().parents[2]
_TRAIN = """
import sys
from pathlib import Path
from devtools.benchmark import figures, growth
folder, days = Path(sys.argv[1]), int(sys.argv[2])
print(list(growth._train(figures.Job(folder, days, folder), days)))
"""


def measure(job: Job) -> list[Figure]:
    """Unpack the release from git, and let each version train on the large home's archive."""
    packed, old = job.folder / "release.tar", job.folder / "release"
    subprocess.run(["git", "archive", "--output", packed, _COMMIT], cwd=_ROOT, check=True)
    with tarfile.open(packed) as archive:
        archive.extractall(old, filter="data")
    (before, old_size), (now, size) = (_train(job, root) for root in (old, _ROOT))
    detail = f"{now:.0f} s of CPU and {size:.0f} MB, against {before:.0f} s and {old_size:.0f} MB"
    return [Figure(f"Training, beside {_RELEASE}", before / now, 2, "× faster", detail, True)]


def _train(job: Job, root: Path) -> list[float]:
    """Return the seconds and the megabytes."""
    command = [sys.executable, "-c", _TRAIN, str(job.folder), str(job.days)]
    here = os.environ | {"PYTHONPATH": str(root)}
    found: list[float] = json.loads(subprocess.check_output(command, cwd=root, env=here))
    return found
