uses = [glib_dep, m_dep]
sources = files(
  'arpad-adjustment.c',
  'arpad-date.c',
  'arpad-event.c',
  'arpad-fide.c',
  'arpad-game.c',
  'arpad-name.c',
  'arpad-player.c',
  'arpad-rate-elo.c',
  'arpad-rate-fide.c',
  'arpad-ratings.c',
  'arpad-rules.c',
  'arpad-schedule.c',
  'arpad-standings.c',
)
