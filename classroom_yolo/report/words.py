"""How behaviours and times are written for people."""

_NAMES = {
    "reading_writing": ("Reading or writing", "read/write"),
    "using_phone": ("Using a phone", "phone"),
    "leaning_on_desk": ("Leaning on the desk", "leaning"),
    "raising_hand": ("Raising a hand", "hand up"),
    "standing_walking": ("Standing or walking", "standing"),
}


def full_name(behaviour: str) -> str:
    return _NAMES[behaviour][0] if behaviour in _NAMES else behaviour.replace("_", " ").capitalize()


def short_name(behaviour: str) -> str:
    return _NAMES[behaviour][1] if behaviour in _NAMES else behaviour.replace("_", " ")


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02d}"
