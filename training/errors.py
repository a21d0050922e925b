"""What the command refuses."""


class InputError(Exception):
    """A file or an option cannot be used. The message names the cause, and the fix if there is one."""
