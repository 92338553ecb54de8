"""Progress as ordinary files: the export, the import, and the upgrade from earlier releases."""
