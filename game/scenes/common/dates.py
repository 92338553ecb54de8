"""Dates, as the players' language writes them."""

from datetime import date

from game.speech import to_tr, tr, tr_in

_WEEKDAYS = (
    *(to_tr("Monday"), to_tr("Tuesday"), to_tr("Wednesday"), to_tr("Thursday")),
    *(to_tr("Friday"), to_tr("Saturday"), to_tr("Sunday")),
)
_SHORT_WEEKDAYS = (
    *(to_tr("Mon"), to_tr("Tue"), to_tr("Wed"), to_tr("Thu")),
    *(to_tr("Fri"), to_tr("Sat"), to_tr("Sun")),
)
_MONTHS = (
    *(to_tr("January"), to_tr("February"), to_tr("March"), to_tr("April")),
    *(to_tr("May"), to_tr("June"), to_tr("July"), to_tr("August")),
    *(to_tr("September"), to_tr("October"), to_tr("November"), to_tr("December")),
)


def short_weekday(day: date) -> str:
    return tr(_SHORT_WEEKDAYS[day.weekday()])


def day_name(day: date) -> str:
    """A day of this year, such as "Monday 3 May"."""
    weekday, month = tr(_WEEKDAYS[day.weekday()]), tr(_MONTHS[day.month - 1])
    return tr("{weekday} {day} {month}", weekday=weekday, day=_number(day), month=month)


def full_date(day: date) -> str:
    """A date such as "3 May 2030"."""
    return tr(
        "{day} {month} {year}", day=_number(day), month=tr(_MONTHS[day.month - 1]), year=day.year
    )


def _number(day: date) -> str:
    """French writes the first of a month as "1er", and every other day as its number."""
    return tr_in("first of a month", "1") if day.day == 1 else str(day.day)
