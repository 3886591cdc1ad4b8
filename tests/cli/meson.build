scripts = ['calls', 'examples', 'pdf', 'published']
