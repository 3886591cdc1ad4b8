uses = [model_dep]
programs = [
  'document',
  'game-list',
  'history',
  'input',
  'items',
  'live-views',
  'roster-edits',
  'schedule-edits',
  'standings-table',
  'typed-games',
]
