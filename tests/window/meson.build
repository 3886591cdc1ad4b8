scripts = [
  'calculator',
  'event',
  'export',
  'files',
  'habits',
  'import',
  'ladder',
  'players',
  'rating_list',
  'safety',
]
