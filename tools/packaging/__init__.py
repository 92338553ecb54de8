"""The parts of `tools.build_executable` and `pyinstaller.spec`. See docs/building.md."""
