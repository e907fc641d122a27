import subprocess
import sys

import pytest

from scripts.project import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_no_move_is_lost_or_doubled_by_kills_an_outage_or_a_full_disk(kind):
    command = [sys.executable, ROOT / "benchmarks" / "faults.py", "--database", kind]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
