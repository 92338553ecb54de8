import pytest


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No test touches a real applications menu."""
    folder = tmp_path / "données partagées"
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder
