catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]

potfiles = find_program(meson.project_source_root() / 'build-aux' / 'potfiles')
test('potfiles', potfiles, args: '--check', suite: 'po')
