uses = [report_dep]
programs = ['check-words', 'crosstable', 'explanation', 'game-words', 'json', 'pages', 'plain', 'slips', 'summary', 'text']
