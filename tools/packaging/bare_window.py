"""The least that a pygame program can do, against which the game's start is timed."""

import os

import pygame

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # As in the game: it spares loading OpenGL.
pygame.display.init()
window = pygame.Window("Bare", (1280, 720), resizable=True, allow_high_dpi=True)
while True:
    window.get_surface().fill("darkgreen")
    window.flip()
    if pygame.event.wait().type == pygame.QUIT:
        break
