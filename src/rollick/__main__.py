"""The `rollick` command, and `python -m rollick`."""

import sys


def main() -> None:
    try:
        from rollick import cli
    except KeyboardInterrupt:  # before the command itself is there to catch it
        sys.exit(130)
    cli.main()


if __name__ == "__main__":
    main()
