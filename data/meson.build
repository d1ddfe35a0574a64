# The shipped styles are compiled in, so that `preset=NAME` works wherever Lacquer is installed.
# Each folder's meson.build lists its files, without ".json", as `style_names`.
style_elements = ''
foreach folder : ['styles', 'styles/scene']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
    foreach name : style_names
      style_elements += '<file alias="@1@.json">@0@/@1@.json</file>'.format(folder, name)
    endforeach
  endif
endforeach

style_list = configure_file(input: 'styles.gresource.xml.in', output: 'styles.gresource.xml',
                            configuration: {'FILES': style_elements})
shipped_styles = gnome.compile_resources('shipped-styles', style_list, c_name: 'lq_shipped')

install_subdir('scripts', install_dir: get_option('datadir') / 'lacquer')
install_subdir('graphs', install_dir: get_option('datadir') / 'lacquer')
