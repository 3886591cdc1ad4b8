uses = [report_dep]
programs = ['check-words', 'explanation', 'json', 'pages', 'plain', 'summary', 'text']
