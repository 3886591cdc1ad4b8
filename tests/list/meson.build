uses = [model_dep, declare_dependency(link_with: reading, include_directories: '../formats')]
programs = ['matcher', 'reader', 'store', 'update']
