import ssl
import sys
from unittest.mock import Mock

import aiohttp
import pytest
from click.testing import CliRunner

from bot.cli import app
from bot.hosting import start
from bot.hosting.console import say
from bot.hosting.errors import HostError, talking_to_discord


def test_output_in_cp1252_survives_an_emoji(monkeypatch):
    monkeypatch.setattr(start, "start", lambda _: say("Würfel 🎲"))
    result = CliRunner(charset="cp1252").invoke(app)
    assert (result.exit_code, result.stdout) == (0, "Würfel ?\n")


@pytest.mark.parametrize(
    ("system", "advice"), [("darwin", "Install Certificates"), ("linux", "ca-certificates")]
)
def test_missing_certificates_get_their_own_advice(monkeypatch, system, advice):
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(HostError, match=advice), talking_to_discord():
        raise aiohttp.ClientConnectorCertificateError(Mock(), ssl.SSLCertVerificationError("no"))
