uses = [report_dep]
programs = ['json', 'pages', 'plain', 'summary', 'text']
