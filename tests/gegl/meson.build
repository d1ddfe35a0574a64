foreach name : ['style', 'files', 'memory', 'opencl']
  test(name, executable(name, name + '.c', dependencies: support, c_args: '-D_DEFAULT_SOURCE', export_dynamic: name == 'memory'),
       suite: 'gegl', kwargs: with_module)
endforeach
test('sweep', executable('sweep', 'sweep.c', 'random.c', dependencies: support), suite: 'gegl', kwargs: with_module)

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

# These depend on the whole layer by design, so a bad pixel may be felt anywhere.
far_reaching = ['toon', 'light-shafts']
foreach operation : effects + ['style']
  if shared_folder == ''
    test('opcheck-' + operation, find_program('sh'), args: ['-c', 'exit 77'], suite: 'opcheck')
  else
    test('opcheck-' + operation, opcheck, args: ['lacquer:' + operation, 'all'], suite: 'opcheck',
         kwargs: with_module + {'protocol': 'exitcode',
                                'env': quick_start + (operation in far_reaching ? {'OPCHECK_REACH': '400'} : {})})
  endif
endforeach
