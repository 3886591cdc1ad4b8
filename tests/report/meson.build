uses = [report_dep]
programs = ['check-words', 'explanation', 'game-words', 'json', 'pages', 'plain', 'summary', 'text']
