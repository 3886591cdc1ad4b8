uses = [formats_dep]
