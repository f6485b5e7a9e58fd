"""One small handbook, in each format that is read."""

import docx
from fpdf import FPDF

PROSE = (
    "The boathouse is locked at dusk by whoever brings the last of the rowing boats in from the "
    "lake. Life jackets hang behind the green door."
)
ROWS = [("Day", "Steward"), ("Monday", "Orla Penhale"), ("Tuesday", "Bram Okoye")]
PASSAGES = [
    ("Club > Boats", PROSE.partition(" Life")[0]),
    ("Club > Boats", "Life jackets hang behind the green door."),
    ("Club > Rota", "Day: Monday; Steward: Orla Penhale"),
    ("Club > Rota", "Day: Tuesday; Steward: Bram Okoye"),
]


def write_html(path):
    rows = "".join(f"<tr><td>{day}</td><td>{name}</td></tr>" for day, name in ROWS)
    path.write_text(
        "<html><head><title>Home</title><style>p {color: red}</style></head><body>"
        "<nav><a href='/'>Start page</a></nav><script>let unseen = 1</script>"
        f"<h1>Club</h1><h2>Boats</h2><p>{PROSE}</p><h2>Rota</h2><table>{rows}</table></body></html>"
    )


def write_docx(path):
    file = docx.Document()
    file.add_heading("Club", 1)
    file.add_heading("Boats", 2)
    file.add_paragraph(PROSE)
    file.add_heading("Rota", 2)
    table = file.add_table(len(ROWS), 2)
    for row, texts in zip(table.rows, ROWS, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    file.save(path)


def write_pdf(path, password=None):
    file = FPDF()
    if password:
        file.set_encryption(password, password)
    file.add_page()
    for size, text in ((22, "Club"), (16, "Boats"), (11, PROSE), (16, "Rota")):
        file.set_font("helvetica", size=size)
        file.multi_cell(0, text=text, new_x="LMARGIN", padding=(3, 0))
    file.set_font("helvetica", size=11)
    with file.table(ROWS):
        pass
    file.output(path)


WRITERS = {"html": write_html, "docx": write_docx, "pdf": write_pdf}
