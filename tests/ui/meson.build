uses = [window_dep]
programs = ['finalize']
wrapper = files('../support/desktop')
