"""The one error that means "the user can fix this"."""


class InputError(ValueError):
    """A file, folder or setting that cannot be used. The message names the place and the cause."""
