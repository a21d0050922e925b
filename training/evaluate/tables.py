"""Tables that read well both in a terminal and as Markdown."""

from collections.abc import Iterable, Sequence


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a titled table, after an empty line."""
    cells = [
        [" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in (header, *rows)
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    lines = (" | ".join(map(str.ljust, row, widths, strict=True)) for row in cells)
    return "\n".join(["", title, "", *(f"| {line} |" for line in lines)])
