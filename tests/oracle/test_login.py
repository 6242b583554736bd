"""Addresses and passwords. These need neither Java nor a server."""

import socket
from unittest import mock

import oracledb
import pytest

from sqlmpi.db.engines import oracle_login
from sqlmpi.db.engines.oracle_login import PASSWORD, THICK, WALLET, WALLET_PASSWORD, log_in
from sqlmpi.errors import Refusal


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    for name in (THICK, WALLET, WALLET_PASSWORD, "TNS_ADMIN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(PASSWORD, "s3cret")


@pytest.fixture
def driver(monkeypatch):
    """The driver's two entry points, which keep their real signatures."""
    for name in ("connect", "init_oracle_client"):
        monkeypatch.setattr(oracledb, name, mock.create_autospec(getattr(oracledb, name)))
    return oracledb


@pytest.mark.parametrize(
    ("address", "user", "database"),
    [
        ("oracle://linker@db.example:1521/census", "linker", "db.example:1521/census"),
        ("linker@//db.example/census", "linker", "//db.example/census"),
        ("me[linker]@census", "me[linker]", "census"),
        ("oracle:linker@(DESCRIPTION=(X=y))", "linker", "(DESCRIPTION=(X=y))"),
    ],
)
def test_thin_mode_is_the_default(driver, address, user, database):
    assert oracle_login.is_oracle(address)
    log_in(address)
    driver.connect.assert_called_once_with(dsn=database, user=user, password="s3cret")
    driver.init_oracle_client.assert_not_called()


@pytest.mark.parametrize("path", [":memory:", "a.duckdb", "out/me@work.duckdb", "/home/a@b/links"])
def test_a_file_is_not_an_address(path):
    assert not oracle_login.is_oracle(path)


@pytest.mark.parametrize(
    "address",
    [
        "oracle://linker:hunter2@db/census",
        "linker/hunter2@census",
        "linker/hun@hunter2@census",
        "jdbc:oracle:thin:linker/hunter2@db",
        "oracle://linker/hunter2",
        "linker@db/census?wallet_password=hunter2",
    ],
)
def test_a_password_in_the_address_is_refused_and_not_repeated(driver, address):
    assert oracle_login.is_oracle(address)
    with pytest.raises(Refusal) as refusal:
        log_in(address)
    assert "hunter2" not in str(refusal.value)
    driver.connect.assert_not_called()


def test_the_password_is_asked_for_only_on_a_terminal(driver, monkeypatch):
    monkeypatch.delenv(PASSWORD)
    with pytest.raises(Refusal, match=PASSWORD):
        log_in("linker@census")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("getpass.getpass", lambda prompt: "typed")
    log_in("linker@census")
    assert driver.connect.call_args.kwargs["password"] == "typed"


def test_thick_mode_and_wallets(driver, monkeypatch):
    log_in("/@census")
    driver.init_oracle_client.assert_called_once_with(lib_dir=None, config_dir=None)
    driver.connect.assert_called_once_with(dsn="census", externalauth=True)
    monkeypatch.setenv(THICK, "/opt/client")
    monkeypatch.setenv(WALLET, "/opt/wallet")
    monkeypatch.setenv(WALLET_PASSWORD, "open")
    log_in("linker@census")
    driver.init_oracle_client.assert_called_with(lib_dir="/opt/client", config_dir="/opt/wallet")
    passed = driver.connect.call_args.kwargs
    assert (passed["wallet_location"], passed["wallet_password"]) == ("/opt/wallet", "open")


def test_the_real_driver_finds_a_tns_name_and_its_failure_is_one_message(tmp_path, monkeypatch):
    monkeypatch.setenv(WALLET, str(tmp_path))
    with socket.socket() as deaf:  # bound, so that the port is ours, but not listening
        deaf.bind(("127.0.0.1", 0))
        (tmp_path / "tnsnames.ora").write_text(f"census = 127.0.0.1:{deaf.getsockname()[1]}/x\n")
        with pytest.raises(Refusal, match=r"as linker@census: DPY-6005.*refused") as refusal:
            log_in("linker@census")
    assert "s3cret" not in str(refusal.value) and "\n" not in str(refusal.value)
    with pytest.raises(Refusal, match=r"DPY-4000.*TNS_ADMIN"):
        log_in("linker@other")
