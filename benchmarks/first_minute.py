"""The normal program, with a hurried new user in place of its loop. It prints the seconds that each thing took."""

import json
import time
from functools import partial

import pygame

from gridsearch.app.shell import Shell
from gridsearch.cli import main
lazy from gridsearch.game.campaign import campaign

_FRAMES = 600


class HurriedUser:
    def __init__(self, shell):
        self.shell, self.bench, self.clock = shell, shell.home.bench, pygame.Clock()

    def run(self):
        shell, bench = self.shell, self.bench
        shell.draw()
        times = {"lanes": self.timed(self.frame, lambda: bench.race and not bench.racer.is_busy)}
        times["frames"] = self.play(60)
        times["chapters"] = self.timed(shell.home.actions["campaign"].run)
        chapters = shell.screen
        times["challenges"] = {name: self.timed(partial(chapters.play_named, name)) for name in campaign()}
        times["frames"] += self.play(_FRAMES)
        print(json.dumps(times))

    def frame(self):
        """Returns how long it took, without the wait for its turn."""
        seconds = self.clock.tick(63) / 1000
        began = time.perf_counter()
        self.shell.frame(seconds)
        return time.perf_counter() - began

    def timed(self, action, is_done=lambda: True):
        """From an action to the frame that shows its outcome."""
        began = time.perf_counter()
        action()
        while self.shell.tasks or not is_done():
            self.frame()
        self.shell.screen.update(0)
        self.shell.draw()
        return time.perf_counter() - began

    def play(self, frames):
        self.shell.show(self.shell.home)
        times = []
        for _ in range(frames):
            if not self.bench.playback.playing:
                self.bench.playback.toggle()
            times.append(self.frame())
        return times


if __name__ == "__main__":
    Shell.run = lambda shell: HurriedUser(shell).run()
    main()
