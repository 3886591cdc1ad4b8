schema = files(app_id + '.gschema.xml')

# The program finds this copy when it runs from the build folder.
compiled_schemas = gnome.compile_schemas(depend_files: schema)

install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)
