import contextlib
import shutil
from threading import Thread

import pytest

from sqlmpi.web.app import create_app
from sqlmpi.web.jobs import Jobs
from sqlmpi.web.mirror import Mirror
from sqlmpi.web.server import listen
from tests.review.town import PROJECT, Town, write_sources

TOKEN = "a-token-for-tests"


@pytest.fixture(scope="session")
def linked(tmp_path_factory):
    """Linked once, and not to be changed."""
    town = Town(tmp_path_factory.mktemp("town"))
    town.project.write_text(PROJECT)
    write_sources(town.folder)
    town("run")
    return town


@pytest.fixture
def town(linked, tmp_path):
    return linked.copy(tmp_path / "town")


@pytest.fixture(scope="session")
def built(linked, tmp_path_factory):
    town = linked.copy(tmp_path_factory.mktemp("built") / "town")
    town.edit("[pairs.both]", '[register]\nage_from = "birth"\n[pairs.both]')
    town("register", pair=None)
    return town


@pytest.fixture
def registered(built, town):
    """The town, with its register."""
    shutil.copytree(built.folder, town.folder, dirs_exist_ok=True)
    return town


@pytest.fixture
def mirror(town):
    """It reads the database only when a test calls refresh()."""
    return Mirror(town.setup, town.project, town.db)


@pytest.fixture
def app(mirror, town):
    jobs = Jobs(mirror, {"project": str(town.project)}, town.folder / "out")
    with contextlib.closing(jobs):
        yield create_app(mirror, jobs, TOKEN, "clerk")


@pytest.fixture
def address(mirror, app):
    """A dashboard that is listening."""
    server = listen(app, 0)
    with mirror:
        Thread(target=server.serve_forever, args=(0.02,)).start()
        yield f"http://127.0.0.1:{server.port}/?token={TOKEN}"
        server.shutdown()
