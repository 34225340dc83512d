"""Java's way of writing types, as in `(I[F)Landroid/view/View;`."""

import re

PRIMITIVES = {
    **{"Z": "boolean", "B": "byte", "C": "char", "S": "short", "I": "int"},
    **{"J": "long", "F": "float", "D": "double", "V": "void"},
}


def split(signature: str) -> list[str]:
    """A method's parameters and then its result, or a field's type."""
    return re.findall(r"\[*(?:L[^;]+;|[A-Z])", signature)


def java_name(descriptor: str) -> str:
    if descriptor.startswith("["):
        return f"{java_name(descriptor[1:])}[]"
    return PRIMITIVES.get(descriptor) or re.sub(r"[/$]", ".", descriptor[1:-1])
