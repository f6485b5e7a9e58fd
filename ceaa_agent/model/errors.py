"""Errors whose message is meant for the person who runs the agent."""


class CeaaError(Exception):
    """A failure with a known cause."""


class BadInput(CeaaError):
    """A file, option or request is wrong, and trying again will not help."""


class Unavailable(CeaaError):
    """A node, model or backend cannot be reached."""


class Busy(CeaaError):
    """A bounded queue is full."""


class StorageError(CeaaError):
    """A database cannot be read or written. The file is left as it is."""
