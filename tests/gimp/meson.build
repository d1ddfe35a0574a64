posix = declare_dependency(compile_args: '-D_POSIX_C_SOURCE=200809L')

gimp_driver = executable(
  'lacquer-driver',
  ['batch.c', 'bench.c', 'dialog.c', 'driver.c', 'pictures.c', 'procedures.c', 'scenes.c', 'screen.c',
   'screenshots.c', 'scripts.c', 'split.c', 'stored.c'],
  dependencies: [plug_in_code, posix, dependency('x11')],
)

in_gimp = find_program('in-gimp')
foreach suite : ['procedures', 'split', 'batch', 'scripts', 'german', 'stored', 'dialog']
  test('gimp-' + suite, in_gimp, depends: [gimp_driver, plug_in, module], suite: 'gimp', timeout: 900,
       env: {'LACQUER_LOCALE': suite == 'german' ? 'de_DE.UTF-8' : 'C.UTF-8', 'LANGUAGE': '', 'MALLOC_PERTURB_': '0'},
       args: [meson.project_build_root(), suite == 'dialog' ? 'window' : 'console',
              '(lacquer-driver #:tests "@0@")'.format(suite)])
endforeach

test('saved-styles', executable('saved-styles', 'library.c', dependencies: [library, posix]), protocol: 'tap', suite: 'gimp')
test('editor', executable('editor', 'editor.c', dependencies: plug_in_code), protocol: 'tap', suite: 'gimp')
