"""Run the command as `python -m training`."""

from .cli import main

raise SystemExit(main())
