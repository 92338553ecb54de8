import io

import pygame

from game.ui.photos import Photos


class Folder:
    """Every name is a picture as wide as the name is long, except for "bad"."""

    def __init__(self):
        self.reads, self.complaints = [], []
        self.photos = Photos(self.read, lambda name, _: self.complaints.append(name))

    def read(self, name):
        self.reads.append(name)
        if name == "bad":
            raise ValueError("it is damaged")
        pygame.image.save(pygame.Surface((len(name), 2)), file := io.BytesIO(), "png")
        return file.getvalue()

    def shown(self, name):
        while self.photos.get(name) and self.photos.busy:
            self.photos.update()
        return self.photos.get(name)


def test_a_picture_in_use_is_read_once_while_others_come_and_go():
    folder = Folder()
    for name in (*map(str, range(100)), "0"):
        assert folder.shown("robin").size == (5, 2)
        folder.shown(name)
    assert (folder.reads.count("robin"), folder.reads.count("0")) == (1, 2)


def test_an_unfit_picture_is_complained_of_once_until_the_files_change():
    folder = Folder()
    assert [folder.shown("bad"), folder.shown("bad"), folder.complaints] == [None, None, ["bad"]]
    folder.photos.forget()
    assert [folder.shown("bad"), folder.complaints] == [None, ["bad", "bad"]]
