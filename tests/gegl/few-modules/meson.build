foreach name : ['gegl-core.so', 'gegl-common.so']
  configure_file(input: gegl.get_variable('pluginsdir') / name, output: name, copy: true)
endforeach
few_modules = meson.current_build_dir()
