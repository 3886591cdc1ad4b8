scripts = ['calls', 'checks', 'examples', 'limits', 'locales', 'pdf', 'published', 'saving', 'several_files', 'table_samples']
scripts += 'rating_list'
scripts = ['calls', 'checks', 'examples', 'limits', 'locales', 'pdf', 'published', 'saving', 'several_files', 'table_samples', 'tables']
scripts = ['calls', 'checks', 'examples', 'limits', 'locales', 'pdf', 'published', 'saving', 'table_samples']
scripts = [
]
