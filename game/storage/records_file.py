"""The records on disk: a result a line."""

from game.storage.disk import Disk
from game.storage.formats import LineCache, LinesFile, write_lines
from game.storage.records import Records, Result
from game.storage.shared_file import SharedFile

_KIND = "records"


def records_file(disk: Disk) -> SharedFile[Records]:
    cache = LineCache(Result)

    def dump(records: Records) -> str:
        return write_lines(_KIND, None, cache.lines(records.results))

    return SharedFile(disk, f"{_KIND}.jsonl", Records(), parse_records, dump)


def parse_records(text: str) -> Records:
    file = LinesFile.read(_KIND, text)
    return Records(tuple(file.value(Result, number) for number in file.numbers(2)))
