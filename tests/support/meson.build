support_dep = declare_dependency(
  link_with: static_library('arpad-test-support', 'arpad-test-events.c', 'arpad-test-months.c', dependencies: core_dep),
  include_directories: '.',
)
