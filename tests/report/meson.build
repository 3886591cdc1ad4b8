uses = [report_dep]
programs = ['explanation', 'json', 'pages', 'plain', 'summary', 'text']
