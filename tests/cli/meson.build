scripts = []
