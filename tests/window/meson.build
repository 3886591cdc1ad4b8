scripts = [
  'calculator',
  'event',
  'files',
  'habits',
  'import',
  'ladder',
  'players',
  'rating_list',
  'safety',
]
