import zipfile

import pytest
from fpdf import FPDF
from handbooks import PASSAGES, WRITERS, write_pdf

from ceaa_agent.memory.writing.documents import passages
from ceaa_agent.model.documents import read_document
from ceaa_agent.model.errors import BadInput


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("is_named_so", [True, False])
def test_each_format_keeps_its_headings_and_rows(tmp_path, kind, is_named_so):
    WRITERS[kind](path := tmp_path / (f"club.{kind.upper()}" if is_named_so else "club"))
    assert list(passages(read_document(path))) == PASSAGES


def test_a_table_goes_on_over_the_end_of_a_page(tmp_path):
    file = FPDF()
    file.add_page()
    file.set_font("helvetica", size=11)
    with file.table([("Berth", "Boat"), *((str(n), f"Tern {n}") for n in range(70))]):
        pass
    file.output(path := tmp_path / "berths.pdf")
    assert file.pages_count > 1
    texts = [one.text for one in passages(read_document(path))]
    assert texts == [f"Berth: {n}; Boat: Tern {n}" for n in range(70)]


@pytest.mark.parametrize("text", ["BMW parts are in bay 2.", "MZ valves leak.", "ID3 is the lift."])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_that_opens_like_another_format_is_text(tmp_path, text, encoding):
    (path := tmp_path / "notes.txt").write_text(text, encoding)
    assert read_document(path) == text


def write_blank_pdf(path):
    file = FPDF()
    file.add_page()
    file.output(path)


def write_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 30_000_000)


@pytest.mark.parametrize(
    ("name", "write", "cause"),
    [
        ("a.txt", lambda path: path.write_bytes(rb"{\rtf1\ansi Hello}"), "RTF"),
        ("a.md", lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(40)), "PNG"),
        ("a.pdf", lambda path: path.write_bytes(b"%PDF-1.7 and no more"), "PDF file is damaged"),
        ("a.pdf", write_blank_pdf, "no text"),
        ("a.pdf", lambda path: write_pdf(path, "oars"), "password"),
        (
            "a.docx",
            lambda path: path.write_bytes(b"PK\x03\x04" + bytes(60)),
            "DOCX file is damaged",
        ),
        ("a.docx", write_bomb, "unpacks to more than"),
    ],
)
def test_what_is_not_read_is_refused_by_its_cause(tmp_path, name, write, cause):
    write(tmp_path / name)
    with pytest.raises(BadInput, match=f"{name}: .*{cause}"):
        read_document(tmp_path / name)
