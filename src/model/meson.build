uses = [core_dep, formats_dep, report_dep, gio_dep]
sources = files(
  'arpad-document.c',
  'arpad-edit.c',
  'arpad-game-edits.c',
  'arpad-input.c',
  'arpad-item-list.c',
  'arpad-item.c',
  'arpad-names.c',
  'arpad-player-edits.c',
  'arpad-player-item.c',
  'arpad-player-list.c',
  'arpad-player-sheet.c',
  'arpad-seat-item.c',
  'arpad-seat-list.c',
  'arpad-storage.c',
)
