uses = [core_dep]
