scripts = ['calculator', 'files', 'players']
