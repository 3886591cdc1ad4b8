scripts = [
  'calls',
  'checks',
  'examples',
  'exports',
  'html',
  'limits',
  'locales',
  'pdf',
  'published',
  'rating_list',
  'saving',
  'several_files',
  'table_samples',
  'tables',
]
scripts = ['calls', 'checks', 'examples', 'limits', 'locales', 'months', 'pdf', 'published', 'saving', 'several_files', 'table_samples']
scripts += 'rating_list'
