"""The attribute type of one column, by its values and its header."""

from sqlmpi.infer import headers
from sqlmpi.infer.columns import Column

# From the most telling to the least, which is also the order of a project's attributes.
KINDS = (
    "name", "organisation", "date", "email", "phone", "address", "text", "coordinates", "postcode",
    "code", "model_number", "number", "age", "category", "generation", "junior",
)  # fmt: skip
SUFFIXED = ("generation", "junior")
WORDY = ("organisation", "address", "text")
MOST = 0.7  # of a column's values have the shape of its type, so that a run will accept it


def kind_of(column: Column) -> str:
    if column.dates:
        return "date"
    return _by_shape(column) or _by_words(column) or _plain_kind(column)


def _by_shape(column: Column) -> str | None:
    role = column.role
    if column.emails > MOST:
        return "email"
    if column.points > MOST:
        return "coordinates"
    if column.phones > MOST or (role == "phone" and column.dialable > MOST):
        return "phone"
    short_code = column.with_digit > MOST and (column.usual_length <= 10 or column.separators)
    if column.postcodes > MOST or (role == "postcode" and short_code):
        return "postcode"
    if column.money > MOST:
        return "number"
    if role == "age" and column.integers + column.decimals + column.years_old > 0.8:
        return "age"
    if column.integers + column.decimals > 0.95:
        is_year = column.years > 0.95 and role in (None, "date")
        if role in ("quantity", "year") or is_year or column.decimals > 0.5:
            return "number"
    return "generation" if role == "suffix" or column.generations > MOST else None


def _by_words(column: Column) -> str | None:
    role = column.role
    if column.words >= 8:
        return None
    numbered = column.with_digit > 0.5 and column.with_word > 0.5 and column.several_words > 0.5
    if numbered and (role == "address" or (role is None and column.streets > 0.5)):
        return "address"
    if column.with_word > 0.3 and _names_firms(column):
        return "organisation"
    return "name" if role in headers.NAME_ROLES and column.plain_words > MOST else None


def _names_firms(column: Column) -> bool:
    if column.role in ("name", None):
        return column.firms > 0.2 and column.with_digit < 0.3
    return column.role == "organisation" and column.different > 1


def _plain_kind(column: Column) -> str:
    few_values = column.common > 0.95 and column.filled >= 5 * min(column.different, 25)
    # Such as states, however many there are. Near ones are no more alike than any others.
    few_values |= (
        column.length < 3 and column.with_digit < 0.1 and column.filled >= 20 * column.different
    )
    if column.role == "sex" or (few_values and column.role not in ("address", "house_number")):
        return "category"
    if column.with_digit > 0.5:
        return "text" if column.with_word > 0.5 and column.several_words > 0.5 else "code"
    unknown_word = column.role is None and column.words < 1.2 and column.plain_words > 0.9
    return "name" if unknown_word and column.length < 15 else "text"
