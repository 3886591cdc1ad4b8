uses = [model_dep]
programs = [
  'document',
  'draft',
  'game-list',
  'history',
  'importer',
  'input',
  'items',
  'live-views',
  'manual',
  'roster-edits',
  'schedule-edits',
  'standings-table',
  'typed-games',
]
