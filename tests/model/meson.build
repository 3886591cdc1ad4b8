uses = [model_dep]
programs = ['document', 'input', 'items']
