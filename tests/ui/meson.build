uses = [window_dep]
programs = ['finalize', 'overlaps']
wrapper = files('../support/desktop')
