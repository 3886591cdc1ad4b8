fuzz_deps = [report_dep, support_dep]
fuzz_library = static_library('arpad-fuzz', 'arpad-fuzz.c', dependencies: fuzz_deps)
with_libfuzzer = get_option('libfuzzer')

foreach target : ['csv', 'event-file', 'pgn', 'results-list', 'trf', 'typed-line', 'xlsx']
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
