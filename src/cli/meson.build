arpad_cli = executable(
  'arpad-cli',
  files('arpad-call-output.c', 'arpad-call.c', 'arpad-fill.c', 'arpad-suggest.c', 'main.c'),
  catalogues,
  dependencies: [report_dep, list_dep, dependency('gio-unix-2.0', include_type: 'system')],
  install: true,
)
