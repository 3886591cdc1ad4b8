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
scripts = ['calculator', 'event', 'files', 'import', 'ladder', 'players', 'safety']
scripts = ['calculator', 'event', 'export', 'files', 'ladder', 'players', 'safety']
