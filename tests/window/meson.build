scripts = ['calculator', 'event', 'files', 'import', 'ladder', 'players', 'safety']
scripts += 'rating_list'
