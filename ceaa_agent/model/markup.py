"""Turns PDF, DOCX and HTML into Markdown. The libraries are slow to load, so this waits."""

import io
import itertools
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import mammoth
import pdfplumber
from bs4 import BeautifulSoup
from markdownify import MarkdownConverter
from pdfminer.pdfdocument import PDFPasswordIncorrect

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import MEGABYTE

MAX_PAGES = 300
MAX_UNPACKED_BYTES = 20 * MEGABYTE  # of a DOCX's text
LARGER = 1.12  # a line whose letters are so much larger than the body's is a heading
PARAGRAPH_GAP = 0.6  # of a line's height


def from_html(html: str) -> str:
    page = BeautifulSoup(html, "html.parser")
    for unseen in page(["head", "script", "style", "nav", "template", "noscript"]):
        unseen.decompose()
    converter = MarkdownConverter(heading_style="atx", table_infer_header=True, strip=["a", "img"])
    return str(converter.convert_soup(page))


def from_docx(data: bytes) -> str:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(one.file_size for one in archive.infolist() if one.filename.endswith(".xml"))
    if size > MAX_UNPACKED_BYTES:
        raise BadInput(f"its text unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB")
    converted = mammoth.convert_to_html(
        io.BytesIO(data), style_map="p[style-name='Title'] => h1:fresh", convert_image=lambda _: []
    )
    return from_html(converted.value)


def from_pdf(data: bytes) -> str:
    try:
        with pdfplumber.open(io.BytesIO(data)) as file:
            if len(file.pages) > MAX_PAGES:
                raise BadInput(f"it has more than the limit of {MAX_PAGES} pages")
            blocks = [block for page in file.pages for block in _blocks_of(page)]
    except pdfplumber.utils.exceptions.PdfminerException as error:
        if isinstance(error.args[0], PDFPasswordIncorrect):
            raise BadInput("it needs a password; save a copy without one") from error
        raise
    if not blocks:
        raise BadInput("it has no text, as a scan has none; run text recognition on it first")
    return "".join(_markdown_of(blocks))


def _blocks_of(page: Any) -> list[dict[str, Any]]:
    """Its ruled tables and its other lines, in the order in which they were written."""
    tables = [table for table in page.find_tables() if len(table.rows) > 1 and table.columns[1:]]
    rest = page
    for table in tables:
        rest = rest.outside_bbox(table.bbox, strict=False)
    blocks = [
        line | {"size": round(min(char["size"] for char in line.pop("chars")))}
        for line in rest.extract_text_lines(use_text_flow=True, x_tolerance_ratio=0.15)
    ]
    for table in tables:
        above = [index for index, block in enumerate(blocks) if block["top"] < table.bbox[1]]
        blocks.insert(max(above, default=-1) + 1, {"rows": table.extract(), "top": table.bbox[1]})
    page.close()
    return blocks


def _markdown_of(blocks: Sequence[dict[str, Any]]) -> Iterator[str]:
    letters: Counter[int] = Counter()
    for block in blocks:
        letters[block.get("size", 0)] += len(block.get("text", ""))
    [(body, _)] = letters.most_common(1)
    headings = sorted((size for size in letters if size > LARGER * body), reverse=True)[:6]
    for last, block in itertools.pairwise([{}, *blocks]):
        if "rows" in block:
            yield from _table(block["rows"], last.get("rows"))
            continue
        gap = block["top"] - last.get("bottom", 0)
        goes_on = last.get("size") == block["size"] and gap < PARAGRAPH_GAP * block["size"]
        if block["size"] not in headings:
            yield ("\n" if goes_on else "\n\n") + block["text"].replace("•", "-")
        elif goes_on:
            yield f" {block['text']}"
        else:
            yield f"\n\n{'#' * (headings.index(block['size']) + 1)} {block['text']}"


def _table(rows: list[list[str | None]], before: list[list[str | None]] | None) -> Iterator[str]:
    """A table that follows one of its width goes on from the page before."""
    goes_on = before is not None and len(before[0]) == len(rows[0])
    if goes_on and before and before[0] == rows[0]:
        rows = rows[1:]
    for index, row in enumerate(rows):
        cells = (" ".join((cell or "").split()).replace("|", "\\|") for cell in row)
        is_header = not index and not goes_on
        yield ("\n\n" if is_header else "\n") + f"| {' | '.join(cells)} |"
        if is_header:
            yield "\n|" + "---|" * len(row)
