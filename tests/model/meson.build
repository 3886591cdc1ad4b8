uses = [model_dep]
programs = [
  'document',
  'draft',
  'game-list',
  'history',
  'importer',
  'input',
  'items',
  'languages',
  'list-months',
  'live-views',
  'manual',
  'month-edits',
  'preview',
  'rating-curve',
  'roster-edits',
  'schedule-edits',
  'standings-table',
  'typed-games',
]
uses += declare_dependency(sources: catalogues)
