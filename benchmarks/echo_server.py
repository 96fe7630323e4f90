"""The peer for remote play: an echo over TLS that commits a row a message."""

import asyncio
import sqlite3
import sys
from pathlib import Path

from websockets.asyncio.server import ServerConnection, serve

from parlour.net.invitation import Invitation, random_word
from parlour.net.listening import identity
from storage.local.table_files import TableFiles


async def main(path: Path) -> None:
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t(m)"
    )

    async def echo(connection: ServerConnection) -> None:
        async for message in connection:
            database.execute("INSERT INTO t VALUES (?)", [message])
            await connection.send(message)

    tls, fingerprint = identity(TableFiles(path))
    async with serve(echo, "127.0.0.1", 0, ssl=tls, compression=None) as server:
        port = next(iter(server.sockets)).getsockname()[1]
        print(Invitation("127.0.0.1", port, "", fingerprint, random_word()))
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
