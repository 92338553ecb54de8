import pytest

from game import paths


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No test touches a real applications menu."""
    folder = tmp_path / "données partagées"
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """No test touches a real Documents folder."""
    monkeypatch.setattr(paths, "documents", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"
