uses = [core_dep]
programs = [
  'elo',
  'elo-options',
  'event',
  'fide-change',
  'fide-gap',
  'fide-k',
  'fide-performance',
  'fide-tables',
  'names',
  'properties',
  'reasons',
  'schedule',
  'standings',
]
