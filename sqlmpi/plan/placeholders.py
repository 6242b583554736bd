"""Ways of writing "no value" in a column of any type. A type file adds its own.

templates/normalise/placeholders.sql applies these to each column by itself.
"""

# In any case of letters.
_NOBODY = ("JOHN DOE", "JANE DOE", "BABY GIRL", "BABY BOY")
PHRASES = ("NOT KNOWN", "NOT STATED", *_NOBODY)  # are not cut to one word
_SIGNS = ("N/A", "N.A.", "N/D", "#N/A", "<NA>", "\\N", "(NULL)", "(BLANK)", "#VALUE!", "#REF!")
MARKERS = (*_SIGNS, "?", "--", ".", *_NOBODY)
# Of the folded text. Oracle takes a pattern of up to 512 bytes.
UNSTATED = (
    "^((NOT?|NON|NAO|NICHT|NIET|SEM|SIN|KEINE|BRAK) (KNOWN|STATED|GIVEN|PROVIDED|AVAILABLE|RECORDED"
    "|DAT(A|OS)|DADOS|DANYCH|CONSTA|BEKANNT|(SPECIFI|INFORMA|DISPONI|RENSEIGN|ANGAB|IDENTIFI)[A-Z]+)"
    "|MISSING|UNKNOWN|UNBEKANNT|ONBEKEND|INCONNUE?|(DESCONHECID|DESCONOCID|IGNORAD|SCONOSCIUT|IGNOT"
    "|NIEZNAN|NEZNAM|NEIZVESTN)[AOY]|OKAND|UKJENT|UKENDT|TUNTEMATON|ISMERETLEN)$"
)
# As programs write them. Each may also be a name, a country or a category.
WORDS = ("NA", "NULL", "null", "None", "nan", "NaN", "NaT", "-", "k.A.", "n.d.")

FEW = 3  # fewer records say nothing about how common a value is
WORD_ONE_IN = 50  # few names are as common as this, and none of WORDS is among them
SUSPECT_ONE_IN = 1000  # only a country's hundred or so commonest surnames reach this

# A value that is `seldom_shared` is a placeholder if a crowd holds it, and several times as many
# people as hold the value in the usual place. That place leaves room for several placeholders,
# and spares the 1 January of every year, which still tells the year.
CROWD, TIMES_USUAL, USUAL_PLACE = 10, 5, 6
# Where people may repeat, a crowd is counted by its names. The unidentified share one name too, so
# what is entered for them is counted by its records: a round date, or an address without a number.
IMPERSONAL = "-(01-01|12-31|11-11|09-09|07-01|06-15|06-30)$|^[A-Z ]+$"
VARIED = 30  # a column with fewer distinct texts, such as the days of a survey, has no usual count
