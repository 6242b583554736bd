"""Oracle addresses, and logging in. The driver is imported only to connect."""

import getpass
import os
import re
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sqlmpi.errors import Refusal

if TYPE_CHECKING:
    import oracledb

PASSWORD = "SQLMPI_ORACLE_PASSWORD"
THICK = "SQLMPI_ORACLE_THICK"
WALLET = "SQLMPI_ORACLE_WALLET"
WALLET_PASSWORD = "SQLMPI_ORACLE_WALLET_PASSWORD"

_SCHEME = re.compile(r"(jdbc:)?oracle(\+\w+)?:(thin:)?(//)?", re.IGNORECASE)
_USER = r"[A-Za-z][\w$#]*(\[[\w$#]+\])?"  # the second name is that of a proxy login
_CURES = {
    "ORA-01017": f"Check the user name, and the password in {PASSWORD} or at the prompt.",
    "DPY-3001": f"The server wants Native Network Encryption. Set {THICK}=1.",
    "DPY-3015": f"The account has an old kind of password. Set {THICK}=1.",
    "DPY-4000": "Check the name, and that TNS_ADMIN is the folder of tnsnames.ora.",
    "DPY-4026": "Set TNS_ADMIN to the folder of tnsnames.ora.",
    "DPY-4027": "Write user@host:port/service, or set TNS_ADMIN to the folder of tnsnames.ora.",
    # On Linux the client's libraries find each other only through the system's search path.
    "DPI-1047": "Install Oracle Instant Client, and "
    + (
        f"add its folder to ldconfig or LD_LIBRARY_PATH. Then set {THICK}=1."
        if sys.platform == "linux"
        else f"set {THICK} to its folder."
    ),
}


def is_oracle(address: str) -> bool:
    """Whether --db means Oracle: it says oracle://, or has the form that sqlplus takes."""
    if _SCHEME.match(address):
        return True
    is_file = address.endswith((".duckdb", ".db")) or os.path.exists(address)
    return not is_file and bool(re.match(rf"(/|{_USER}([/:].*)?)@", address))


@dataclass(frozen=True)
class Login:
    user: str | None  # None when a password store or the operating system supplies it
    database: str  # host:port/service, a TNS name or a connect descriptor

    def __str__(self) -> str:
        return f"{self.user or '/'}@{self.database}"


def parse(address: str) -> Login:
    """A refusal never repeats the address, which may hold a password."""
    scheme = _SCHEME.match(address)
    user, _, database = address[scheme.end() if scheme else 0 :].rpartition("@")
    if re.match(rf"{_USER}[/:]", user) or re.search(r"password\s*=", database, re.IGNORECASE):
        raise Refusal(
            "The Oracle address holds a password, which other users of this machine could see. "
            f"Write user@database, and set {PASSWORD} or answer the prompt."
        )
    if not database or not re.fullmatch(f"/|{_USER}", user):
        raise Refusal(
            "An Oracle address is user@host:port/service, user@tns_name, or /@tns_name for a "
            "wallet that holds the password. It may start with oracle://."
        )
    return Login(None if user == "/" else user, database)


def first_line(error: Exception) -> str:
    """The driver follows Oracle's message with a stack and a link."""
    return " ".join(re.split(r"\n(?:Help:|ORA-06512)", str(error))[0].split())


def password_of(login: Login) -> str:
    if password := os.environ.get(PASSWORD):
        return password
    if not sys.stdin or not sys.stdin.isatty():
        raise Refusal(f"There is no terminal to ask for the password of {login}. Set {PASSWORD}.")
    # Asked once: the dashboard connects many times, and starts commands that have no terminal.
    password = os.environ[PASSWORD] = getpass.getpass(f"Password for {login}: ")
    return password


def log_in(address: str) -> "oracledb.Connection":
    login = parse(address)
    import oracledb

    options: dict[str, Any] = {"externalauth": True}
    if login.user:
        options = {"user": login.user, "password": password_of(login)}
    if wallet := os.environ.get(WALLET):
        options |= {
            "config_dir": os.environ.get("TNS_ADMIN", wallet),
            "wallet_location": wallet,
            "wallet_password": os.environ.get(WALLET_PASSWORD),
        }
    thick = os.environ.get(THICK) or ("0" if login.user else "1")
    try:
        if thick != "0":
            oracledb.init_oracle_client(
                lib_dir=None if thick == "1" else thick, config_dir=options.get("config_dir")
            )
        return oracledb.connect(dsn=login.database, **options)
    except (oracledb.Error, OSError) as error:
        reason = first_line(error)
        cure = _CURES.get(reason.partition(":")[0], "Check the address with sqlplus or your DBA.")
        raise Refusal(
            f"Cannot connect to Oracle as {login}: {reason.rstrip('.')}. {cure}"
        ) from None
