timing_dep = declare_dependency(
  link_with: static_library('timing', 'errands.c', 'stopwatch.c', dependencies: ui_dep),
  dependencies: support_dep,
)

alias_target(
  'benchmark-programs',
  shared_module('first-frame', 'first-frame.c', dependencies: gtk_dep),
  executable('measure-draft', 'measure-draft.c', dependencies: [model_dep, support_dep]),
  executable('measure-exports', 'measure-exports.c', dependencies: [report_dep, support_dep]),
  executable('measure-paper', 'measure-paper.c', dependencies: [window_dep, timing_dep]),
  executable('measure-ladder', 'measure-ladder.c', dependencies: [window_dep, timing_dep]),
  executable('measure-list', 'measure-list.c', dependencies: window_dep),
  executable('measure-rating', 'measure-rating.c', dependencies: [core_dep, support_dep]),
  executable('measure-window', 'measure-window.c', dependencies: [window_dep, timing_dep]),
)
