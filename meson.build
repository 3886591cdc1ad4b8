project(
  'arpad',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu11', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'app.arpad.Arpad'

# The version pins make anything newer than Debian 12's libraries a warning on every system.
add_project_arguments(
  '-DARPAD_APP_ID="@0@"'.format(app_id),
  '-DARPAD_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DLOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DG_LOG_DOMAIN="Arpad"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
    # A fused multiply-add rounds differently, and figures must not depend on the processor.
    '-ffp-contract=off',
  ),
  language: 'c',
)

m_dep = cc.find_library('m')
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
jansson_dep = dependency('jansson', version: '>= 2.14', include_type: 'system')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
archive_dep = dependency('libarchive', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.32', include_type: 'system')
md4c_dep = cc.find_library('md4c', has_headers: 'md4c.h')
pango_dep = dependency('pangocairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adw_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
