datadir = get_option('datadir')

schema = files(app_id + '.gschema.xml')

# The program finds this copy when it runs from the build folder.
compiled_schemas = gnome.compile_schemas(depend_files: schema)

install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')

# Each file that goes through gettext: its ending, the ending once installed, and its folder.
translated_data = []
foreach file : [
  ['.desktop', '.desktop', 'applications'],
  ['.metainfo.xml', '.metainfo.xml', 'metainfo'],
  ['.mime.xml', '.xml', 'mime/packages'],
]
  translated_data += i18n.merge_file(
    input: app_id + file[0] + '.in',
    output: app_id + file[1],
    type: file[0] == '.desktop' ? 'desktop' : 'xml',
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file[2],
  )
endforeach

icondir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icondir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icondir / 'symbolic' / 'apps')

install_man('arpad.1', 'arpad-cli.1')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
