foreach name : ['style', 'files', 'inputs'] + (on_windows ? [] : ['memory', 'opencl'])
  test(name, executable(name, name + '.c', 'random.c', dependencies: support, c_args: '-D_DEFAULT_SOURCE', export_dynamic: name == 'memory'),
       suite: 'gegl', kwargs: with_module)
endforeach
test('sweep', executable('sweep', 'sweep.c', 'random.c', dependencies: support),
     args: on_windows ? ['0', '300', '0'] : [], suite: 'gegl', kwargs: with_module)

if on_windows
  subdir_done()
endif

# For tests that start hundreds of processes: GEGL loads few modules, and babl does not search for fast conversions.
subdir('few-modules')
quick_start = test_env + {'GEGL_PATH': fs.parent(module.full_path()) + ':' + few_modules, 'BABL_PATH_LENGTH': '1'}

subdir('faulty')
# In this folder, the loader is a file that is no library.
configure_file(output: 'libOpenCL.so.1', configuration: {})
test('opencl-faults',
     executable('opencl-faults', 'opencl-faults.c', dependencies: support,
                c_args: ['-DFAULTY_FOLDER="@0@"'.format(faulty_folder), '-DEMPTY_FOLDER="@0@"'.format(meson.current_build_dir())]),
     suite: 'gegl', kwargs: with_module + {'depends': [module, faulty_loader], 'env': quick_start})
