"""Restoring and quitting lose nothing."""

import os
import threading

import pygame
import pytest

import gridsearch as gs
from gridsearch import formats, storage
from gridsearch.formats import level_toml


def names(folder):
    return [path.name for path in folder.iterdir()]


def copies(home):
    return list(home.glob("state/unsaved-*.toml"))


@pytest.fixture
def killed(window, home):
    """Paints a cell in a window that then dies, and gives its map."""

    def paint_and_die(cell=(1, 10)):
        before, app = set(copies(home)), window()
        app.shell.dialogs.clear()
        app.shell.draw()
        app.stroke(cell)
        app.wait_for(lambda: set(copies(home)) - before)
        app.screen.files.recovery.let_go()
        os.utime((set(copies(home)) - before).pop(), (1e9 + len(before), 1e9 + len(before)))
        return app.bench.level

    return paint_and_die


@pytest.fixture
def held(monkeypatch):
    """Saving a level waits for this event."""
    go, write = threading.Event(), formats.write
    monkeypatch.setattr(formats, "write", lambda *arguments: go.wait(60) and write(*arguments))
    yield go
    go.set()


@pytest.fixture
def saving(window, held):
    app = window()
    app.stroke((1, 10))
    app.press("Ctrl+S")
    app.type("mine")
    app.press("Enter", "Ctrl+Q")
    assert app.shell.dialog.title == "Quit while saving?"
    return app


@pytest.mark.parametrize("keys", [["Ctrl+Z"], ["Ctrl+Z", "Ctrl+Y"], ["Ctrl+I", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z"]])
def test_a_restored_map_cannot_be_undone_away(killed, window, home, keys):
    level, app = killed(), window()
    app.click("Restore")
    app.settle()
    app.press(*keys, "Ctrl+Q")
    assert (app.shell.running, app.shell.dialog.title) == (True, "Save your changes?")
    app.screen.rescue()
    assert list(map(gs.load, copies(home))) == [level]


def test_a_restored_map_stays_until_it_is_discarded_and_returns_with_undo(killed, window, home):
    level, app = killed(), window()
    app.click("Restore")
    app.settle()
    app.drop(formats.shipped.resolve("romania"))
    assert list(map(gs.load, copies(home))) == [level]
    app.click("Discard")
    app.wait_for(lambda: not copies(home))
    app.press("Ctrl+Z", "Ctrl+Z")
    app.wait_for(lambda: copies(home))
    assert list(map(gs.load, copies(home))) == [level]


def test_every_copy_is_offered_and_those_not_answered_stay(killed, window, home):
    oldest, older, _newer, newest = (killed((x, 10)) for x in range(1, 5))
    (home / "state/unsaved-0.toml").write_text("#5")
    app = window()
    app.click("Later", "Discard", "Restore")
    app.settle()
    assert app.bench.level == older
    app.press("Ctrl+Q")
    app.click("Discard")
    (home / "state/unsaved-0.toml").unlink()
    assert list(map(gs.load, sorted(copies(home), key=os.path.getmtime))) == [oldest, newest]


def test_a_window_that_is_stopped_keeps_even_the_stroke_in_progress(window, home):
    app = window()
    app.stroke((1, 10), (4, 10), release=False)
    app.shell.running = False
    app.shell.run()
    assert list(map(gs.load, copies(home))) == [app.bench.level] != [gs.load("marsh")]


def test_quitting_does_not_wait_for_the_copy_and_leaves_none(window, home, monkeypatch):
    app, writing, go = window(), threading.Event(), threading.Event()
    monkeypatch.setattr(level_toml, "dumps", lambda level: writing.set() or (go.wait(60) and ""))
    app.stroke((1, 10))
    app.wait_for(writing.is_set)
    app.press("Ctrl+Q")
    app.click("Discard")
    assert names(home / "state") == ["settings.json"]
    go.set()
    app.screen.files.recovery.let_go()
    assert names(home / "state") == ["settings.json"]


def test_quitting_during_an_export_asks(window):
    app = window()
    app.press("Ctrl+E")
    app.type("500")
    app.press("Enter")
    app.post(pygame.QUIT)
    app.frame()
    app.click("Cancel")
    assert app.shell.running
    assert app.shell.tasks
    app.press("Ctrl+Q")
    app.click("Quit now")
    assert not app.shell.running


@pytest.mark.parametrize("answers", [["Finish and quit"], []])
def test_quitting_goes_on_once_the_save_is_done(saving, held, home, answers):
    saving.click(*answers)
    assert saving.shell.running
    held.set()
    saving.wait_for(lambda: not saving.shell.running)
    assert gs.load(home / "levels/mine.toml") == saving.bench.level


def test_a_save_that_fails_keeps_the_window_open(saving, held, home):
    (home / "levels/mine.toml").mkdir(parents=True)
    saving.click("Finish and quit")
    held.set()
    saving.settle()
    assert saving.shell.running
    assert "Cannot write" in saving.shell.dialog.error


def test_dropping_a_save_still_asks_about_the_map(saving):
    saving.click("Quit now")
    assert saving.shell.dialog.title == "Save your changes?"
    saving.click("Discard")
    assert not saving.shell.running


def test_quitting_does_not_wait_for_a_level_to_open(window, held):
    app = window()
    app.screen.files.replace_with(lambda: held.wait(60))
    app.press("Ctrl+Q")
    assert not app.shell.running


@pytest.mark.parametrize("name", ["HW 1: maze.toml", "why?.png", "a*/level.toml"])
def test_a_name_that_windows_cannot_hold_is_refused(tmp_path, monkeypatch, name):
    monkeypatch.setattr("sys.platform", "win32")
    with pytest.raises(gs.InputError, match=r"allows no [:?*] in a name"), storage.atomic_write(tmp_path / name):
        pass
    assert names(tmp_path) == []


@pytest.mark.parametrize("name", ["con.toml", "NUL", "aux.tar.gz", "com1 .png", "lpt²", "prn/level.toml"])
def test_a_windows_device_is_refused(tmp_path, monkeypatch, name):
    monkeypatch.setattr("sys.platform", "win32")
    with pytest.raises(gs.InputError, match="for a device"), storage.atomic_write(tmp_path / name):
        pass
    with storage.atomic_write(tmp_path / "console.toml"):
        pass
    assert names(tmp_path) == ["console.toml"]
