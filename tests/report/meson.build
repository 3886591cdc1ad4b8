uses = [report_dep]
programs = ['pages', 'plain', 'summary', 'text']
