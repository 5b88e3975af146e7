import os
import time

from gridsearch.storage import atomic_write


def test_a_write_deletes_only_the_drafts_that_a_killed_program_left(tmp_path):
    stale, recent, not_ours = (tmp_path / f".gridsearch-{name}.part" for name in ("a" * 12, "b" * 12, "notes"))
    for path, hours in ((stale, 25), (recent, 23), (not_ours, 25)):
        path.write_text("half")
        changed = time.time() - hours * 3600
        os.utime(path, (changed, changed))
    with atomic_write(tmp_path / "maze.toml") as file:
        file.write(b"whole")
    assert set(tmp_path.iterdir()) == {recent, not_ours, tmp_path / "maze.toml"}
