"""A small tower defence on gs.Pathfinder. Click to build a tower or to sell one.

Run it:  python examples/tower_defence.py

Every creep follows one distance field to the base, which is made again only when the map changes.
"""

import random
from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Vector2

import gridsearch as gs

type Cell = tuple[int, int]

COLUMNS, ROWS = 32, 18
GATES, BASE = [(0, 2), (0, 15)], (30, 9)
MUD_COST, TOWER_PRICE, TOWER_RANGE, CREEP_SPEED = 3, 5, 2.5, 4
FRAME = 1 / 60  # seconds
CELL, BAR = 32, 44  # pixels


@dataclass
class Creep:
    place: Vector2
    next_cell: Cell
    full_health: float
    damage: float = 0


class Game:
    def __init__(self) -> None:
        y, x = np.indices((ROWS, COLUMNS))
        self.ground = np.where(np.hypot(x - 16, y - 8.5) < 5.3, MUD_COST, 1)
        self.finder = gs.Pathfinder(self.ground, moves=8)
        self.field = self.finder.distance_field(goal=BASE)
        self.towers: set[Cell] = set()
        self.creeps: list[Creep] = []
        self.shots: list[tuple[Cell, Vector2]] = []
        self.gold, self.lives = 40, 10
        self.seconds, self.next_creep_time = 0.0, 3.0
        self.message = f"Click to build a tower for {TOWER_PRICE} gold, or to sell one."

    def click(self, cell: Cell) -> None:
        self.message = ""
        if cell in self.towers:
            self.sell(cell)
        elif cell in (*GATES, BASE):
            self.message = "You cannot build there."
        elif self.gold < TOWER_PRICE:
            self.message = f"A tower costs {TOWER_PRICE} gold."
        else:
            self.build(cell)
            starts = [*GATES, *(creep.next_cell for creep in self.creeps)]
            if any(len(self.field.path(start)) == 0 for start in starts):
                self.sell(cell)
                self.message = "The creeps must have a way to the base."

    def build(self, cell: Cell) -> None:
        self.towers.add(cell)
        self.gold -= TOWER_PRICE
        self.set_cost(cell, 0)  # a wall

    def sell(self, cell: Cell) -> None:
        self.towers.remove(cell)
        self.gold += TOWER_PRICE
        self.set_cost(cell, self.ground[cell[1], cell[0]])

    def set_cost(self, cell: Cell, cost: float) -> None:
        self.finder.set_cost(cell, cost)
        self.field = self.finder.distance_field(goal=BASE)

    def update(self) -> None:
        self.seconds += FRAME
        if self.seconds > self.next_creep_time:
            gate = random.choice(GATES)
            self.creeps.append(Creep(Vector2(gate), gate, full_health=1 + self.seconds / 10))
            self.next_creep_time += 0.8
        self.shoot()
        for creep in list(self.creeps):
            if creep.damage >= creep.full_health:
                self.creeps.remove(creep)
                self.gold += 1
            elif creep.place == BASE:
                self.creeps.remove(creep)
                self.lives -= 1
            else:
                self.walk(creep)
        if self.lives <= 0:
            self.message = "The base has fallen. Click to play again."

    def walk(self, creep: Creep) -> None:
        if creep.place == creep.next_cell:
            # A path may begin on a wall, so a creep walks out of a tower that was built on it.
            creep.next_cell = tuple(self.field.path(creep.next_cell)[1].tolist())
        x, y = creep.next_cell
        creep.place.move_towards_ip(creep.next_cell, CREEP_SPEED * FRAME / self.ground[y, x])

    def shoot(self) -> None:
        """Each tower hits the oldest creep in its range."""
        self.shots = []
        for tower in self.towers:
            for creep in self.creeps:
                if creep.place.distance_to(tower) < TOWER_RANGE:
                    creep.damage += FRAME
                    self.shots.append((tower, creep.place))
                    break


def centre(place: Cell | Vector2) -> Vector2:
    """In pixels."""
    return Vector2(place) * CELL + (CELL / 2, CELL / 2 + BAR)


def square(cell: Cell, side: float) -> pygame.Rect:
    return pygame.Rect(0, 0, side, side).move_to(center=centre(cell))


def cell_at(pixel: tuple[int, int]) -> Cell | None:
    x, y = pixel[0] // CELL, (pixel[1] - BAR) // CELL
    return (x, y) if 0 <= x < COLUMNS and 0 <= y < ROWS else None


def draw(screen: pygame.Surface, font: pygame.Font, game: Game) -> None:
    screen.fill("#171b23")
    for (y, x), cost in np.ndenumerate(game.ground):
        screen.fill("#4a3728" if cost == MUD_COST else "#232936", square((x, y), CELL - 1))
    for gate in GATES:
        pygame.draw.lines(screen, "#55627c", False, [centre(cell) for cell in game.field.path(gate).tolist()], 3)
        pygame.draw.rect(screen, "#ff7a9c", square(gate, CELL - 6), width=3, border_radius=6)
    for radius, colour in ((22, "#3ecf8e"), (17, "#171b23"), (12, "#3ecf8e")):
        pygame.draw.aacircle(screen, colour, centre(BASE), radius)
    for tower in game.towers:
        pygame.draw.rect(screen, "#c5cad8", square(tower, CELL - 4), border_radius=7)
        pygame.draw.aacircle(screen, "#4d7fe0", centre(tower), 8)
    for tower, place in game.shots:
        pygame.draw.aaline(screen, "#ffd84d", centre(tower), centre(place), 2)
    for creep in game.creeps:  # each empties as it is hit
        pygame.draw.aacircle(screen, "#ff7a9c", centre(creep.place), 11)
        pygame.draw.aacircle(screen, "#171b23", centre(creep.place), 9 * creep.damage / creep.full_health)
    if pygame.mouse.get_focused() and (cell := cell_at(pygame.mouse.get_pos())):
        pygame.draw.rect(screen, "#6ea8ff", square(cell, CELL), width=2, border_radius=7)
        pygame.draw.aacircle(screen, "#6ea8ff", centre(cell), TOWER_RANGE * CELL, width=1)

    bar = screen.fill("#171b23", (0, 0, screen.width, BAR)).inflate(-28, 0)
    status = font.render(f"Gold {game.gold}      Lives {game.lives}      Time {game.seconds:.0f} s", True, "#e8ebf2")
    message = font.render(game.message, True, "#ffd84d")
    screen.blit(status, status.get_rect(midleft=bar.midleft))
    screen.blit(message, message.get_rect(midright=bar.midright))


def main() -> None:
    game = Game()  # before the window opens, since the first search after installing has to compile
    pygame.font.init()
    pygame.display.set_caption("Tower defence")
    screen = pygame.display.set_mode((COLUMNS * CELL, ROWS * CELL + BAR))
    font, clock = pygame.Font(None, 26), pygame.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                if game.lives <= 0:
                    game = Game()
                elif cell := cell_at(event.pos):
                    game.click(cell)
        if game.lives > 0:
            game.update()
        draw(screen, font, game)
        pygame.display.flip()
        clock.tick(1 / FRAME)


if __name__ == "__main__":
    main()
