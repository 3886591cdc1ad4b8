uses = [core_dep, formats_dep, pango_dep]
sources = files(
  'arpad-text.c',
  'arpad-words.c',
)
