class InputError(Exception):
    """A fault that the user can mend. The message is one line that names the file or setting, and the cause."""


def one_line(error: BaseException, subject: object = None) -> str:
    """What to tell the user. `subject` is named where the error itself names no file."""
    if isinstance(error, InputError):
        return str(error)
    cause = getattr(error, "strerror", None) or f"{type(error).__name__}: {' '.join(str(error).split())}"
    subject = getattr(error, "filename", None) or subject
    return f"{subject}: {cause}" if subject else cause
