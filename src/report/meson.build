uses = [core_dep, formats_dep, pango_dep]
sources = files(
  'arpad-check-words.c',
  'arpad-columns.c',
  'arpad-explanation.c',
  'arpad-heading.c',
  'arpad-json.c',
  'arpad-output.c',
  'arpad-pages.c',
  'arpad-pdf.c',
  'arpad-plain.c',
  'arpad-report.c',
  'arpad-summary.c',
  'arpad-table.c',
  'arpad-text.c',
  'arpad-typesetter.c',
  'arpad-visible.c',
  'arpad-words.c',
)
