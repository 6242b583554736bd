"""The one exception that users are meant to see."""


class Refusal(Exception):
    """Work that cannot go on. The message gives the cause and the cure, and no personal value."""


DISK_FULL = "The disk is full. Free some space, and run this again."
