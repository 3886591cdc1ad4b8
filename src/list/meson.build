uses = [core_dep, formats_dep, report_dep, gio_dep, sqlite_dep]
sources = files(
  'arpad-list-finder.c',
  'arpad-list-label.c',
  'arpad-list-matcher.c',
  'arpad-list-name.c',
  'arpad-list-reader.c',
  'arpad-list-rows.c',
  'arpad-list-sql.c',
  'arpad-list-store.c',
  'arpad-list-txt.c',
  'arpad-list-words.c',
  'arpad-list-writer.c',
  'arpad-list-xml.c',
  'arpad-listed.c',
)
