"""`python -m bonsai_widget` is the `bonsai` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
