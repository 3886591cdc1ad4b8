uses = [model_dep]
programs = ['matcher', 'reader', 'store', 'update']
