uses = [core_dep, gio_dep, jansson_dep]
sources = files(
  'arpad-date-text.c',
)
