# Each folder lists its `sources` and what it `uses`, and becomes a static library that sees the
# headers of those alone. Linking it whole, by itself, fails on any call to something else.
foreach layer : ['core', 'formats', 'report', 'list', 'model', 'ui']
  subdir(layer)
  headers = include_directories(layer)
  library = static_library(
    'arpad-' + layer,
    sources,
    dependencies: uses,
    include_directories: headers,
    implicit_include_directories: false,
    gnu_symbol_visibility: 'hidden',
  )
  shared_library('layer-check-' + layer, link_whole: library, dependencies: uses)
  set_variable(
    layer + '_dep',
    declare_dependency(link_with: library, dependencies: uses, include_directories: headers),
  )
endforeach

subdir('cli')

# Resources register themselves when a program starts, so they can't wait in a static library.
window_dep = declare_dependency(sources: [resources, compiled_schemas], dependencies: ui_dep)
arpad = executable('arpad', 'main.c', catalogues, dependencies: window_dep, install: true)
