"""What idle streams cost a web process, on Linux: `python -m benchmarks.idle_streams [COUNT]`.

Four streams share a player and a table. Half follow the table, and half all the player's tables.
"""

import resource
import signal
import socket
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.processes import cpu_seconds, status
from tests.support.people import Person
from tests.support.service import Service

IDLE_SECONDS = 30


def open_stream(port: int, path: str, token: str) -> socket.socket:
    stream = socket.create_connection(("127.0.0.1", port))
    head = f"GET /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
    stream.sendall(head.encode())
    answer = b""
    while b"data:" not in answer:
        answer += stream.recv(4096)
        assert answer.startswith(b"HTTP/1.1 200"), answer
    return stream


def measure(service: Service, count: int) -> None:
    server, wanted = service.serve(), []
    http = service.http()
    for _ in range(count // 4):
        person = Person(http)
        paths = ["/stream", f"/tables/{person.create()['id']}/stream"]
        wanted += [(path, person.token) for path in paths * 2]
    memory, threads = status(server.pid, "VmRSS"), status(server.pid, "Threads")

    for path, token in wanted:
        service.enter_context(open_stream(urlsplit(server.url).port, path, token))
    cpu = cpu_seconds(server.pid)
    time.sleep(IDLE_SECONDS)

    print(f"{len(wanted)} streams")
    print(f"{(status(server.pid, 'VmRSS') - memory) / len(wanted):.1f} KB each")
    print(f"{threads} threads before, {status(server.pid, 'Threads')} after")
    print(f"{(cpu_seconds(server.pid) - cpu) / IDLE_SECONDS:.0%} of a core while idle")
    began = time.monotonic()
    server.send_signal(signal.SIGINT)
    server.wait()
    print(f"stopped in {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service:
        measure(service, int(sys.argv[1]) if sys.argv[1:] else 10_000)
