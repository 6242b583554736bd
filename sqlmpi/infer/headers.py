"""What a column's name says about it, in the commoner European languages."""

import functools
import re
from difflib import SequenceMatcher

from sqlmpi.files.header import slug

# The first role whose pattern fits is the column's. Patterns see words joined by underscores.
_NAME = r"(name?s?|naam|navn|namn|nom|nomes?|nombres?|nm)"
_ROLES = {
    "record": r"^((rec|record|row|unique|source|src|internal|line|entry)_?)?"
    r"(id|uid|uuid|guid|key|pk|no|nr|num|number|index|idx)$|^(row|line|seq|unnamed_\d+)$",
    "email": r"e_?mail|(^|_)mail$|correo|courriel",
    "phone": r"phone|(^|_)tel(_|$|ef|em)|mobil",
    "postcode": r"post_?code|postal|(^|_)(zip|plz|cep|cp)",
    "sex": r"^(sex[eo]?|gender|genero|geschlecht|geslacht|sesso)(_|$)|_(sex|gender)$",
    "place": r"city|town|suburb|village|place|count(r)?y|state|region|provinc|district|local|"
    r"municip|parish|cidade|ciudad|ville|stadt|plaats|citta|ort$|nation",
    "address": r"add?r|street|(^|_)(str|st|road|rue|rua|calle|house)(_|$)|strasse|straat|morada|"
    r"enderec|direcc|indirizzo",
    "thing": r"title|titulo|author|editor|venue|publisher|compan|employer|business|organi[sz]|"
    r"school|institut|product|occupation|job|profess|user_?name|file_?name|note|comment|^month$",
    "middle name": rf"middle|^m_?{_NAME}$|patronym",
    "last name": rf"surname|(last|family|maiden|birth|nach|achter|efter|familien)_?{_NAME}|"
    rf"^l_?name|{_NAME}_(last|family|de_famille)|apel+ido|sobrenome|cognome|nazwisko|famili+a|"
    r"^(last|family)$",
    "first name": rf"(first|given|fore|christian|vor|voor|for|nick|primeiro)_?{_NAME}|^f_?name|"
    rf"{_NAME}_(first|given|proprio)|prenom|^imi[ae]|^(first|given)$",
    "name": rf"name|(^|_){_NAME}(_|$)|^(person|patient|customer|client|contact)$",
    "birth": r"birth|born|(^|_)([dy]ob|bd|geb)(_|$)|nasc|nacim|naiss|geburt|geboorte|urodz|rozhd",
    "date": r"date|datum|fecha|(^|_)(dt|data)(_|$)",
    "quantity": r"(^|_)(age|idade|edad|alter|year|yr|ano|jahr|annee|height|weight|amount|price|"
    r"income|salary)(_|$)",
}
_DATE_PARTS = {
    "year": r"year|(^|_)(y+r?|anio|ann?o|annee|jahr|jaar)(_|$)|^[a-z]y$|^yob$|jahr$|yr$",
    "month": r"month|(^|_)(m+|mo|mon|mth|mese?|mois|maand)(_|$)|^[a-z]m$|^mob$|monat",
    "day": r"day|(^|_)(d+|dy|dia|jour|giorno|dag)(_|$)|^[a-z]d$|tag$",
}
NAME_ROLES = ("first name", "middle name", "last name", "name")


def _first_fit(patterns: dict[str, str], header: str) -> str | None:
    words = slug(header)
    return next((key for key, pattern in patterns.items() if re.search(pattern, words)), None)


@functools.cache
def role(header: str) -> str | None:
    return _first_fit(_ROLES, header)


def date_part(header: str) -> str | None:
    return _first_fit(_DATE_PARTS, header)


def stem(header: str) -> str:
    """The first word without its digits: zip5 and zip4 share one, as do area_north and area_2."""
    return re.split(r"[_\d]", slug(header))[0]


def similarity(left: str, right: str) -> float:
    """From 0 to 1, where 1 is the same name but for case, accents and punctuation."""
    a, b = (slug(header).replace("_", "") or header.casefold() for header in (left, right))
    if re.fullmatch(r"column\d+", a) or re.fullmatch(r"column\d+", b):
        return 0.0  # a position, not a name
    if a == b:
        return 1.0
    spelling = max(SequenceMatcher(None, a, b).ratio(), SequenceMatcher(None, b, a).ratio())
    if role(left) == role(right) and role(left) not in (None, "thing", "place", "quantity", "date"):
        return 0.7 + 0.25 * spelling
    abbreviated = min(len(a), len(b)) >= 3 and (a in b or b in a)
    return max(0.7 * spelling, 0.6 * abbreviated)
