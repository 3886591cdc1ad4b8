test(
  'files',
  python,
  args: files('test_files.py'),
  depends: [arpad, arpad_cli, translated_data, catalogues],
  suite: 'install',
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)
