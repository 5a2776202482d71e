"""What goes wrong on the way to Discord, in words for the host."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.hosting.trouble import MAY_PASS, TroubleReason, cause_of
from bot.ui import terminal

_CLOSE_CODES = {
    4004: terminal.WRONG_TOKEN,
    4010: terminal.WRONG_SHARDS,
    4011: terminal.WRONG_SHARDS,
}


@contextmanager
def talking_to_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise TroubleReason(terminal.WRONG_TOKEN) from None
    except discord.ConnectionClosed as closed:
        if closed.code in _CLOSE_CODES:
            raise TroubleReason(_CLOSE_CODES[closed.code]) from None
        raise TroubleReason(terminal.TURNED_AWAY.format(code=closed.code), MAY_PASS) from None
    except aiohttp.ClientConnectorCertificateError as error:
        advice = terminal.CERTIFICATES_MACOS if sys.platform == "darwin" else terminal.CERTIFICATES
        # It may pass: a Raspberry Pi's clock is wrong until it has asked the network.
        raise TroubleReason(
            advice.format(cause=cause_of(error.certificate_error)), MAY_PASS
        ) from error
    except (
        aiohttp.ClientError,
        TimeoutError,
        discord.HTTPException,
        discord.GatewayNotFound,
    ) as error:
        raise TroubleReason(terminal.NO_DISCORD.format(cause=cause_of(error)), MAY_PASS) from error
