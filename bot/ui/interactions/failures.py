"""The errors by which Discord or the database is out of reach."""

import aiohttp
import discord
from sqlalchemy import exc

UNSENT = (discord.HTTPException, aiohttp.ClientError, OSError)
DATABASE_FAILED = (exc.DBAPIError, exc.TimeoutError)
