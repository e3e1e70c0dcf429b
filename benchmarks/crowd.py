"""The players of benchmarks/load.py. They must cost far less than the server that they load."""

import asyncio
import re
import time

from pydantic_core import from_json, to_json
from websockets.asyncio.client import connect

_STATE = re.compile(rb'\{"type":"state","version":(\d+)')
_LEGAL = re.compile(rb'"legal":(\[.*?\])')
_LENGTH = re.compile(rb"content-length: (\d+)")


class Link:
    """A kept-alive HTTP connection. A general client takes as long as the server for a request."""

    def __init__(self, port):
        self._port = port
        self._reader = self._writer = None

    async def ask(self, method, path, key=None, body=None, compressed=False):
        if self._reader is None or self._reader.at_eof():
            self.close()
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        content = b"" if body is None else to_json(body)
        head = [
            f"{method} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self._port}",
            "Content-Type: application/json",
            f"Content-Length: {len(content)}",
            *([f"Authorization: Bearer {key}"] if key else []),
            *(["Accept-Encoding: gzip"] if compressed else []),
        ]
        self._writer.write("\r\n".join(head).encode() + b"\r\n\r\n" + content)
        answer = await self._reader.readuntil(b"\r\n\r\n")
        content = await self._reader.readexactly(int(_LENGTH.search(answer)[1]))
        if not answer.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{method} {path}: {content}")
        return content

    def close(self):
        if self._writer:
            self._writer.close()


class LiveTable:
    """Four people, who are spread over the servers at these ports."""

    def __init__(self, ports):
        self._ports = [ports[seat % len(ports)] for seat in range(4)]
        self._links = {port: Link(port) for port in ports}
        self._listeners = []
        self.keys = []
        self.legal = []

    async def _post(self, seat, path, body, **details):
        link = self._links[self._ports[seat]]
        return await link.ask("POST", path, self.keys[seat], body, **details)

    async def make_profiles(self):
        self.keys = [None] * 4
        for seat in range(4):
            made = await self._post(seat, "/api/profile", {"name": f"Player {seat}"})
            self.keys[seat] = from_json(made)["key"]

    async def begin(self, record):
        await self._stop_listening()
        seats = [{"name": name, "forced": True} for name in record["players"]]
        wanted = {"seats": seats, "record": record, "clock": 3600, "public": True}
        made = from_json(await self._post(0, "/api/tables", wanted))
        self._path = f"/api/tables/{made['id']}"
        for seat, key in list(enumerate(made["keys"].values()))[1:]:
            await self._post(seat, f"{self._path}/claim", {"key": key})
        self._version = -1
        self._expect()
        self._listeners = [asyncio.create_task(self._listen(seat)) for seat in range(4)]
        await self._heard

    def _expect(self):
        self._awaited, self._after = set(range(4)), self._version
        self._heard = asyncio.get_running_loop().create_future()

    async def _listen(self, seat):
        url = f"ws://127.0.0.1:{self._ports[seat]}{self._path}/live"
        headers = {"Authorization": f"Bearer {self.keys[seat]}"}
        options = {"proxy": None, "ping_interval": None, "open_timeout": None}
        try:
            async with connect(url, additional_headers=headers, **options) as socket:
                while True:
                    self._hear(seat, await socket.recv(decode=False))
        except Exception as error:
            if self._heard.done():
                self._expect()
            self._heard.set_exception(error)
            raise

    def _hear(self, seat, message):
        if (state := _STATE.match(message)) and int(state[1]) > self._after:
            self._awaited.remove(seat)
            if not self._awaited:
                self._version, self.legal = int(state[1]), from_json(_LEGAL.search(message)[1])
                self._heard.set_result(time.perf_counter())

    async def move(self, line):
        """Returns when the last of the four heard of it."""
        self._heard.result()  # Raises if a socket has failed since the last move.
        self._expect()
        body = {"move": line, "version": self._version}
        await self._post("ABCD".index(line[0]), f"{self._path}/moves", body, compressed=True)
        return await self._heard

    async def study(self, seat):
        """As the page does when a seat's holdings or the nobles have changed."""
        path = f"{self._path}/prospects/{'ABCD'[seat]}?at={self._version}"
        await self._links[self._ports[seat]].ask("GET", path, self.keys[seat], compressed=True)

    async def _stop_listening(self):
        for listener in self._listeners:
            listener.cancel()
        await asyncio.gather(*self._listeners, return_exceptions=True)

    async def close(self):
        await self._stop_listening()
        for link in self._links.values():
            link.close()
