real_loader = gegl.get_variable('libdir') / 'libOpenCL.so.1'
faulty_loader = shared_library('OpenCL', 'loader.c', soversion: '1', dependencies: dependency('gmodule-no-export-2.0'),
                               c_args: '-DREAL_LOADER="@0@"'.format(real_loader))
faulty_folder = meson.current_build_dir()
