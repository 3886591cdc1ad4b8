uses = [report_dep]
