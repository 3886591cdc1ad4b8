uses = [window_dep, declare_dependency(link_with: reading, include_directories: '../formats')]
programs = ['finalize', 'fit', 'keyboard', 'overlaps']
wrapper = files('../support/desktop')
uses += declare_dependency(sources: files('quark-table.c'))
