"""Draws the scenes into docs/pictures: `python -m tests.pictures [fight | fight-first-blow] ...`"""

import asyncio
import sys
from pathlib import Path

from tests.pictures import camera
from tests.pictures.stage import empty_room, scenes

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def chosen(words):
    known, found = scenes(), {}
    for word in words:
        names = [word] if word in known else [n for n in known if n.startswith(f"{word}-")]
        if not names:
            sys.exit(f"No scene is called {word}. There are: {', '.join(known)}.")
        found |= {name: known[name] for name in names}
    return found or known


async def main(wanted):
    async with camera.chromium() as browser:
        FOLDER.mkdir(exist_ok=True)
        for name, scene in wanted.items():
            async with empty_room() as room:
                await camera.draw(browser, room.env, await scene(room), FOLDER / f"{name}.png")
            print(FOLDER / f"{name}.png", flush=True)


if __name__ == "__main__":
    asyncio.run(main(chosen(sys.argv[1:])))
