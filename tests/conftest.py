import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from gridsearch import i18n
from gridsearch.engine import first_use

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

# No test may depend on the machine's speed.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's own settings, levels and language."""
    monkeypatch.setenv("GRIDSEARCH_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    i18n.set_language("en")


@pytest.fixture(scope="session")
def need():
    """Skip a test that lacks a tool, except in CI, which installs them all."""

    def check(present, what):
        if not present:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")

    return check


@pytest.fixture(scope="session")
def data():
    """The folder of other people's level files, read in place. They are optional, because a clone lacks them."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs ../shared/data")
    return folder


@pytest.fixture
def window(tmp_path):
    """Opens the app on a shipped level, a file or a sketch."""
    import gridsearch as gs
    from tests.window import Window

    opened = []

    def open_on(level="marsh", **options):
        if isinstance(level, gs.Level):
            gs.save(level, tmp_path / "level.toml")
            level = tmp_path / "level.toml"
        opened.append(Window(level, **options))
        return opened[-1]

    yield open_on
    for each in opened:
        each.close()


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its status, stdout and stderr."""
    from gridsearch.cli import run

    return lambda *arguments: (run(list(map(str, arguments))), *capsys.readouterr())


@pytest.fixture(autouse=True)
def kernels(monkeypatch):
    """Small levels are searched compiled too, unless a test gives this some patience."""
    kernels = first_use.Kernels()
    kernels.wait_from_now_on()
    monkeypatch.setattr(first_use, "kernels", kernels)
    return kernels
