"""`python -m evenhand` is the `proxy` command."""

from evenhand.proxy.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
