scripts = ['calculator', 'event', 'files', 'import', 'ladder', 'players', 'safety']
