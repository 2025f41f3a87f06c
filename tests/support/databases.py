"""A real PostgreSQL server, on a loopback port."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from tests.support.servers import free_port

PASSWORD = "hunter2-password"


class Postgres:
    def __init__(self, programs, folder):
        self._programs, self._folder, self._names, self.port = programs, folder, count(1), free_port()

    def run(self, program, *arguments):
        user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        command = [self._programs / program, *map(str, arguments)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, user=user, cwd=self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -F"
        self.run("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", options, "start")

    def stop(self):
        self.run("pg_ctl", "-D", "data", "-m", "fast", "-w", "stop")

    def new_database(self):
        self.run("createdb", "-h", "127.0.0.1", "-p", self.port, "-U", "evenhand", name := f"store{next(self._names)}")
        return f"postgresql://evenhand:{PASSWORD}@127.0.0.1:{self.port}/{name}"


@contextmanager
def running_postgres():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not found:
        pytest.skip("needs PostgreSQL's initdb, on PATH or where Debian puts it")
    with tempfile.TemporaryDirectory() as folder:
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
        server = Postgres(Path(found).resolve().parent, folder)
        server.run("initdb", "-D", "data", "-U", "evenhand", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        server.start()
        try:
            yield server
        finally:
            server.stop()
