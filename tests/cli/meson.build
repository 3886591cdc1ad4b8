scripts = ['calls', 'checks', 'examples', 'limits', 'locales', 'pdf', 'published', 'saving', 'table_samples']
