python = find_program('/usr/bin/python3', 'python3')

test_env = {
  'ARPAD_BUILD_DIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
}

subdir('support')

# Each folder lists its C `programs`, what they `use` and any `wrapper` that runs them, and
# its Python `scripts`.
foreach suite : ['core', 'formats', 'report', 'list', 'model', 'cli', 'ui', 'window', 'po']
  programs = []
  scripts = []
  wrapper = []
  subdir(suite)
  foreach name : programs
    program = executable(
      'test-@0@-@1@'.format(suite, name),
      suite / 'test-@0@.c'.format(name),
      dependencies: uses + [support_dep],
    )
    command = wrapper + [program]
    args = wrapper.length() > 0 ? [program] : []
    test(name, command[0], args: args, suite: suite, env: test_env, protocol: 'tap', timeout: 900)
  endforeach
  foreach name : scripts
    script = files(suite / 'test_@0@.py'.format(name))
    test(
      name,
      python,
      args: script,
      depends: [arpad, arpad_cli],
      suite: suite,
      env: test_env,
      protocol: 'tap',
      timeout: 900,
      # The slow ones start first, so that no core is idle at the end.
      priority: suite == 'window' ? 1 : 0,
    )
  endforeach
endforeach

subdir('install')
subdir('fuzz')
subdir('benchmark')
