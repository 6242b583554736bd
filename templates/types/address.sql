{# A street address. Its usual words are stored short, so that "12 North Main Street" is "12 N Main St". #}
{% set confirms, contradicts = 0, 0 %}
{% set telling, like = 2, "text" %}
{% set expected = "addresses" %}
{% set placeholders = "^(NO FIXED (ABODE|ADDR).*|NFA|HOMELESS|TRANSIENT|NO ADDRESS|ADDRESS UNKNOWN|GENERAL DELIVERY"
    "|SANS DOMICILE.*|SDF|OHNE FESTEN WOHNSITZ|OFW|(OBDACH|WOHNUNGS)LOS|SEM (ABRIGO|MORADA.*|ENDERECO)|(MORADOR|SITUACAO) DE RUA|SIN (DOMICILIO.*|HOGAR)"
    "|SENZA FISSA DIMORA|DAKLOOS|ZONDER VASTE WOON.*|BEZDOMN.|BOMZH|X{3,})$" %}
{% set seldom_shared = true %}
{% set abbreviations = {
    "STREET": "ST", "SAINT": "ST", "ROAD": "RD", "AVENUE": "AV", "AVE": "AV", "AVENIDA": "AV", "AVDA": "AV",
    "BOULEVARD": "BD", "BLVD": "BD", "DRIVE": "DR", "LANE": "LN", "COURT": "CT", "PLACE": "PL", "PLAZA": "PL",
    "SQUARE": "SQ", "TERRACE": "TER", "CRESCENT": "CRES", "CIRCLE": "CIR", "HIGHWAY": "HWY", "PARKWAY": "PKWY",
    "NORTH": "N", "SOUTH": "S", "EAST": "E", "WEST": "W", "APARTMENT": "APT", "SUITE": "STE",
    "RUA": "R", "RUE": "R", "CALLE": "C", "TRAVESSA": "TV", "ULICA": "UL", "ULITSA": "UL", "PIAZZA": "PZA"} %}

{# German and Dutch join the word for street to its name. #}
{% macro clean(raw, folded, column, year) %}{{ db.substitute(folded, " ?STR(ASSE|AAT)?( |$)", "STR\\2") }}{% endmacro %}

{% macro comparisons(attribute) %}
digits+jaro_winkler:0.9 digits+street digits+jaro_winkler:0.75 street jaro_winkler:0.9 jaro_winkler:0.83
{% endmacro %}
