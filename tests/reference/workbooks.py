"""Writes one small study as openpyxl saves it, and as LibreOffice saves that again."""

import datetime
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart, Reference

folder = Path(__file__).parent
book = Workbook()

codebook = book.active
codebook.title = "Variables"
codebook.append(["Name", "Lowest", "Highest"])
for row in [("level", 0, 50), ("doubled", 0, 100), ("share", 0, 1), ("smoker", 0, 1)]:
    codebook.append(row)

old = book.create_sheet("Old")
old.sheet_state = "hidden"
old.append(["status", "level"])
for level in range(20):
    old.append([["case", "control"][level % 2], level])

sheet = book.create_sheet("Patients & samples")
sheet.append(["Study 12"])
sheet.append([])
sheet.append(["status", "level", "doubled", "share", "smoker", "drawn", "at", "note"])
notes = [CellRichText("10", TextBlock(InlineFont(b=True), " µg")), "a < b", "two\nlines", "🙂", "#N/A", None]
for i, (level, note) in enumerate(zip([37.25, 12, 0.1, 9, 0.5, 1e-7], notes, strict=True)):
    status = {0: "case", 3: "control"}.get(i)
    day, time = datetime.date(2021, 1, 1 + i), datetime.time(8, 30 + i)
    sheet.append([status, level, f"=2*B{4 + i}", i / 4, i % 2 == 0, day, time, note])
    sheet.cell(4 + i, 2).number_format = '0.0 "mg/dL"'
    sheet.cell(4 + i, 4).number_format = "0%"
sheet.append(["Mean (SD)", "=AVERAGE(B4:B9)"])
sheet.merge_cells("A4:A6")
sheet.merge_cells("A7:A9")

chart = BarChart()
chart.add_data(Reference(sheet, min_col=2, min_row=4, max_row=9))
book.create_chartsheet("Figure", 0).add_chart(chart)
book.save(folder / "openpyxl.xlsx")

office = shutil.which("soffice") or sys.exit("Install LibreOffice to write libreoffice.xlsx again.")
with tempfile.TemporaryDirectory() as scratch:
    profile = f"-env:UserInstallation={Path(scratch).as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "xlsx", "--outdir", scratch, folder / "openpyxl.xlsx"]
    subprocess.run(command, check=True)
    shutil.copy(Path(scratch) / "openpyxl.xlsx", folder / "libreoffice.xlsx")
