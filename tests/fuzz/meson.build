fuzz_deps = [report_dep, list_dep, support_dep]
fuzz_library = static_library(
  'arpad-fuzz',
  'arpad-fuzz.c',
  'arpad-fuzz-list.c',
  dependencies: fuzz_deps,
)
with_libfuzzer = get_option('libfuzzer')

targets = [
  'csv',
  'event-file',
  'list-txt',
  'list-xml',
  'list-zip',
  'pgn',
  'results-list',
  'trf',
  'typed-line',
  'xlsx',
]

foreach target : targets
  program = executable(
    'fuzz-' + target,
    'fuzz-@0@.c'.format(target),
    with_libfuzzer ? [] : 'replay.c',
    dependencies: fuzz_deps,
    link_whole: fuzz_library,
    link_args: with_libfuzzer ? '-fsanitize=fuzzer' : [],
  )
  if not with_libfuzzer
    corpus = meson.current_source_dir() / 'corpus' / target
    test(target, program, args: corpus, suite: 'fuzz', env: test_env, protocol: 'tap')
  endif
endforeach
