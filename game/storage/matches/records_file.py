"""The records on disk: a result a line."""

import gc
from contextlib import suppress
from functools import partial

from game.storage.files.disk import Disk
from game.storage.files.formats import FORMAT, LineCache, LinesFile, write_lines
from game.storage.files.shared_file import Salvage, SharedFile
from game.storage.matches.records import Records
from game.storage.matches.result import Result
from game.storage.text import ContentError, counted

_KIND = "records"
_FROZEN_AT_ONCE = 2000


def records_file(disk: Disk) -> SharedFile[Records]:
    cache = LineCache(Result)

    def dump(records: Records) -> str:
        return write_lines(_KIND, None, cache.lines(records.results))

    parse = partial(parse_records, cache=cache)
    return SharedFile(disk, f"{_KIND}.jsonl", Records(), parse, dump, _salvage)


def parse_records(text: str, cache: LineCache | None = None) -> Records:
    file, results = LinesFile.read(_KIND, text), []
    for number in file.numbers(2):
        results.append(file.value(Result, number))
        if number % _FROZEN_AT_ONCE == 0:
            gc.freeze()  # Or every full collection would go through them all, and drop frames.
    records = Records(tuple(results)).added_up()
    if cache and file.version == FORMAT:
        cache.know(records.results, file.lines)
    return records


def _salvage(data: bytes) -> Salvage[Records] | None:
    file = LinesFile.remains(_KIND, data)
    found: dict[str, Result] = {}
    for number in file.numbers(2):
        with suppress(ContentError):
            result = file.value(Result, number)
            found[result.id] = result

    def restore(records: Records) -> Records:
        results = found | {result.id: result for result in records.results}
        return Records(tuple(sorted(results.values(), key=lambda result: result.when)))

    how_many = counted(len(found), "result")
    news = f"Your records go on with the {how_many} that could still be read."
    return Salvage(restore, news) if found else None
