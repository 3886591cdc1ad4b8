scripts = ['catalogues']
