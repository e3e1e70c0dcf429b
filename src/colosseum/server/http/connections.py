"""The limits on connections that uvicorn does not keep by itself."""

import asyncio
from collections.abc import Iterable
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from colosseum.server import limits


class _HeadTooLarge(Exception):
    """Stops the parser, which uvicorn answers by `send_400_response`."""


class Connection(HttpToolsProtocol):
    """Limits the size of a request's head, and the time until one has come."""

    _in_head = False
    _head_bytes = 0
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._close_after(limits.HEAD_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._in_head, self._head_bytes = True, 0
        self._stop_timer()

    def on_headers_complete(self) -> None:
        """A head that arrives whole is only seen here."""
        self._head_bytes = len(self.url) + sum(
            len(name) + len(value) + len(b": \r\n") for name, value in self.headers
        )
        if self._head_bytes > limits.HEAD_BYTES:
            raise _HeadTooLarge
        self._in_head = False
        self._stop_timer()
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.transport.is_closing():
            return
        if self._in_head:
            self._head_bytes += len(data)
            if self._head_bytes > limits.HEAD_BYTES:
                self.send_400_response("")
            elif not self._timer:
                self._close_after(limits.HEAD_SECONDS)
        elif not self._timer and self._is_between_requests():
            # Blank lines, or the rest of a refused body, have stopped uvicorn's own timer.
            self._close_after(limits.IDLE_SECONDS)

    def _is_between_requests(self) -> bool:
        is_http = self.transport.get_protocol() is self
        return is_http and self.cycle is not None and self.cycle.response_complete

    def send_400_response(self, msg: str) -> None:
        too_large = f"The headers are over {limits.HEAD_BYTES:,} bytes."
        super().send_400_response(too_large if self._head_bytes > limits.HEAD_BYTES else msg)

    def handle_websocket_upgrade(self) -> None:
        """Uvicorn's `limit_concurrency` lets every WebSocket in."""
        if len(self.connections) < limits.CONNECTIONS:
            super().handle_websocket_upgrade()
        else:
            self.transport.write(b"HTTP/1.1 503 Service Unavailable\r\ncontent-length: 0\r\n\r\n")
            self.transport.close()

    def _close_after(self, seconds: float) -> None:
        self._stop_timer()
        self._timer = self.loop.call_later(seconds, self.transport.close)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


class UnreadSweep:
    """Cuts off whoever has stopped reading. Closing would wait until they had read the rest."""

    def __init__(self) -> None:
        self._unsent: dict[asyncio.Transport, int] = {}
        self._last = 0.0

    def tick(self, transports: Iterable[asyncio.Transport]) -> None:
        now = asyncio.get_running_loop().time()
        if now - self._last < limits.UNREAD_SECONDS / 2:
            return
        unsent = {it: size for it in transports if (size := it.get_write_buffer_size())}
        for transport, _ in unsent.items() & self._unsent.items():
            transport.abort()
        self._unsent, self._last = unsent, now
