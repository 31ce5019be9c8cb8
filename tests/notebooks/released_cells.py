"""The code cells of each release's notebooks, which must run for ever. Never edit those files."""

import json
from pathlib import Path

RELEASED = {
    f"{file.stem}/{name}": cells
    for file in sorted((Path(__file__).parent / "released").glob("*.json"))
    for name, cells in json.loads(file.read_bytes()).items()
}
