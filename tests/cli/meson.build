scripts = ['calls', 'checks', 'examples', 'pdf', 'published']
