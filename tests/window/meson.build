scripts = [
  'calculator',
  'event',
  'export',
  'files',
  'habits',
  'icon',
  'import',
  'ladder',
  'players',
  'rating_list',
  'safety',
]
scripts = ['calculator', 'event', 'files', 'import', 'ladder', 'players', 'safety']
scripts += 'rating_list'
scripts = ['calculator', 'event', 'files', 'ladder', 'month', 'players', 'safety']
scripts = ['calculator', 'event', 'files', 'import', 'ladder', 'players', 'print', 'safety']
