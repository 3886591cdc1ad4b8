scripts = ['calculator', 'event', 'files', 'import', 'ladder', 'players', 'safety']
scripts += 'rating_list'
scripts = ['calculator', 'event', 'files', 'habits', 'import', 'ladder', 'players', 'safety']
