test('install', find_program('install-and-remove'), args: meson.project_build_root(), depends: [module, plug_in],
     suite: 'install', timeout: 600)
