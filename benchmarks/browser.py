"""A browser's connections, as cheap as they can be: general clients cost as much as the server."""

import asyncio
import re

from pydantic_core import to_json

_LENGTH = re.compile(rb"content-length: (\d+)")
_COOKIE = re.compile(rb"set-cookie: ([^;]+)")
_CHROMIUM = (
    "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Safari/537.36\r\n"
    "Accept-Encoding: gzip, deflate, br, zstd\r\n"
    "Accept-Language: en-US,en;q=0.9\r\n"
)
_FETCH = (
    "Connection: keep-alive\r\n"
    "Accept: */*\r\n"
    "Sec-Fetch-Site: same-origin\r\n"
    "Sec-Fetch-Mode: cors\r\n"
    "Sec-Fetch-Dest: empty\r\n"
)
_UPGRADE = (
    "Connection: Upgrade\r\n"
    "Upgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
)
_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A


class Browser:
    """One person's cookie and kept-alive HTTP connection."""

    def __init__(self, port):
        self._port = port
        self._origin = f"http://127.0.0.1:{port}"
        self._headers = self._common = f"Host: 127.0.0.1:{port}\r\n{_CHROMIUM}"
        self._reader = self._writer = None
        self._turn = asyncio.Lock()

    async def ask(self, path, body=None, headers=""):
        """A GET, or with a body a POST. The answer may be compressed."""
        head = f"{self._headers}{_FETCH}{headers}Referer: {self._origin}/\r\n"
        if body is None:
            request = f"GET {path} HTTP/1.1\r\n{head}\r\n".encode()
        else:
            content = to_json(body)
            request = (
                f"POST {path} HTTP/1.1\r\n{head}Origin: {self._origin}\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
            ).encode() + content
        async with self._turn:
            if self._reader is None or self._reader.at_eof():
                self.close()
                self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writer.write(request)
            answer = await self._reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(answer)
            content = await self._reader.readexactly(int(length[1])) if length else b""
        if not answer.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {content}")
        if cookie := _COOKIE.search(answer):
            self._headers = f"{self._common}Cookie: {cookie[1].decode()}\r\n"
        return content

    async def watch(self, path, on_message, on_loss):
        request = f"GET {path} HTTP/1.1\r\n{self._headers}Origin: {self._origin}\r\n{_UPGRADE}\r\n"
        socket = _Socket(request.encode(), on_message, on_loss)
        await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", self._port)
        return socket

    def close(self):
        if self._writer:
            self._writer.close()


class _Socket(asyncio.Protocol):
    """A WebSocket whose messages come whole and uncompressed. Anything else is its loss."""

    def __init__(self, request, on_message, on_loss):
        self._request, self._on_message, self._on_loss = request, on_message, on_loss
        self._unread, self._open, self._closing = b"", False, False

    def connection_made(self, transport):
        self._transport = transport
        transport.write(self._request)

    def data_received(self, data):
        data = self._unread + data
        if not self._open and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 101"):
                self._lose(head)
                return
            self._open = True
            self._send(_TEXT, b"ping")
        while self._open and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            kind, payload, data = data[0], data[start:end], data[end:]
            if kind == _TEXT:
                self._on_message(payload)
            elif kind == _PING:
                self._send(_PONG, payload)
            else:
                self._lose(f"frame {kind:#x}, {payload}")
        self._unread = data

    def _send(self, kind, payload):
        """With a mask of zeros, which leaves the payload as it is."""
        if not self._closing:
            self._transport.write(bytes((kind, 0x80 | len(payload), 0, 0, 0, 0)) + payload)

    def connection_lost(self, error):
        self._lose(error)

    def _lose(self, reason):
        if not self._closing:
            self._on_loss(ConnectionError(f"a socket was lost: {reason}"))

    def close(self):
        self._send(_CLOSE, (1000).to_bytes(2))
        self._closing = True
        self._transport.close()
