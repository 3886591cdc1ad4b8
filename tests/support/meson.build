support_dep = declare_dependency(
  link_with: static_library(
    'arpad-test-support',
    'arpad-test-events.c',
    'arpad-test-months.c',
    'arpad-test-zip.c',
    dependencies: [core_dep, archive_dep],
  ),
  include_directories: '.',
)
