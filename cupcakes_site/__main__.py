"""Where the `cupcakes` command starts."""

import os
import signal


def main() -> None:
    # A container's process 1 ignores a signal that has no handler, and gunicorn sets its own late.
    if os.getpid() == 1:
        signal.signal(signal.SIGTERM, lambda number, _frame: os._exit(128 + number))
    from cupcakes_site import command  # noqa: PLC0415 (slow, so it comes after the handler)

    command.main()


if __name__ == "__main__":
    main()
