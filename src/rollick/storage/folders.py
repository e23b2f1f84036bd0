"""Where Rollick keeps things. ROLLICK_HOME overrides the system's usual places."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Saved games and the server's database. It may not exist yet."""
    return _home() or platformdirs.user_data_path("rollick", appauthor=False)


def cache_folder() -> Path:
    """What can be computed again. It may not exist yet."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("rollick", appauthor=False)


def anchor_home() -> None:
    """Keep a relative ROLLICK_HOME where it is, should a bot change the working folder."""
    if (home := _home()) and not home.is_absolute():
        os.environ["ROLLICK_HOME"] = str(home.absolute())


def _home() -> Path | None:
    home = os.environ.get("ROLLICK_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 - never raises
