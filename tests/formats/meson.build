reading = static_library(
  'arpad-test-reading',
  'arpad-test-folder.c',
  'arpad-test-reading.c',
  dependencies: formats_dep,
)
uses = [formats_dep, declare_dependency(link_with: reading)]
programs = [
  'date-text',
  'event-file',
  'import',
  'kills',
  'lines',
  'memo',
  'pgn',
  'pgn-properties',
  'replace',
  'result-line',
  'results-list',
  'roster',
  'table-crosstables',
  'table-games',
  'table-players',
  'table-properties',
  'trf',
  'trf-write',
  'typed-line',
  'xlsx',
]
