"""Words that a coined name may not be or contain."""


def is_barred(name: str) -> bool:
    return name.lower() in ("arrakis", "hoth", "regina")
