alias_target(
  'benchmark-programs',
  shared_module('first-frame', 'first-frame.c', dependencies: gtk_dep),
  executable('measure-draft', 'measure-draft.c', dependencies: [model_dep, support_dep]),
  executable('measure-exports', 'measure-exports.c', dependencies: [report_dep, support_dep]),
  executable(
    'measure-paper',
    'measure-paper.c',
    'stopwatch.c',
    dependencies: [window_dep, support_dep],
  ),
  executable('measure-list', 'measure-list.c', dependencies: window_dep),
  executable('measure-rating', 'measure-rating.c', dependencies: [core_dep, support_dep]),
  executable(
    'measure-window',
    'measure-window.c',
    'stopwatch.c',
    dependencies: [window_dep, support_dep],
  ),
)
