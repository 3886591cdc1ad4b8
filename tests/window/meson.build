scripts = ['calculator', 'event', 'files', 'ladder', 'players', 'safety']
