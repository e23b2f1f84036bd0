"""The `rollick` command, and `python -m rollick`."""

import gc
import sys


def main() -> None:
    gc.disable()  # until the command is imported, which leaves no garbage to find
    try:
        from rollick import cli
    except KeyboardInterrupt:  # before the command itself is there to catch it
        sys.exit(130)
    cli.main()


if __name__ == "__main__":
    main()
