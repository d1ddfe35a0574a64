posix = declare_dependency(compile_args: '-D_POSIX_C_SOURCE=200809L')
unused_is_dropped = on_windows ? ['-flto'] : [] # there, what uses the screen cannot be linked

gimp_driver = executable(
  'lacquer-driver',
  files(
    'backdrop.c',
    'batch.c',
    'batch-formats.c',
    'commands.c',
    'dialog.c',
    'documents.c',
    'driver.c',
    'editing.c',
    'export.c',
    'gallery.c',
    'lightness.c',
    'own-ways.c',
    'pictures.c',
    'preview.c',
    'procedures.c',
    'psd.c',
    'psd-figures.c',
    'scenes.c',
    'screenshots.c',
    'scripts.c',
    'sitting.c',
    'split.c',
    'states.c',
    'stored.c',
    'walk.c',
    'whole-image.c',
  ),
  on_windows ? [] : files('bench.c', 'history.c', 'poster.c', 'screen.c'),
  dependencies: [plug_in_code, photoshop_samples, posix, on_windows ? [] : dependency('x11')],
  c_args: unused_is_dropped,
  link_args: unused_is_dropped,
)
if on_windows
  subdir_done() # tests/windows/in-gimp runs it
endif

# Each suite runs on the GIMP that the build found, as gimp-SUITE, and on 3.2, as gimp-3.2-SUITE.
in_gimp = find_program('in-gimp')
enter = find_program(meson.project_source_root() / 'tools/enter')
window_suites = ['dialog', 'editing', 'preview', 'gallery', 'history', 'by-hand']
console_suites = ['procedures', 'states', 'commands', 'whole-image', 'own-ways', 'export', 'walk', 'split', 'backdrop', 'lightness', 'batch', 'scripts', 'german', 'stored', 'psd', 'documents']
foreach suite : window_suites + console_suites
  arguments = [meson.project_build_root(), suite in window_suites ? 'window' : 'console', suite]
  options = {
    'depends': [gimp_driver, plug_in, module],
    'timeout': 900,
    'env': {'LACQUER_LOCALE': suite == 'german' ? 'de_DE.UTF-8' : 'C.UTF-8', 'LANGUAGE': '', 'MALLOC_PERTURB_': '0',
            'LACQUER_SHARED': shared_folder,
            'LACQUER_SCREEN': suite == 'gallery' ? '1366x768' : ''},
  }
  test('gimp-' + suite, in_gimp, args: arguments, suite: 'gimp', kwargs: options)
  test('gimp-3.2-' + suite, enter, args: ['--gimp-3.2', 'gimp', in_gimp.full_path(), arguments], suite: 'gimp-3.2',
       kwargs: options)
endforeach

# A document with a profile and a stand-in filter, where reading freed memory crashes GIMP at once.
test(
  'gimp-freed-memory',
  in_gimp,
  args: [meson.project_build_root(), 'console', 'documents'],
  suite: 'gimp',
  depends: [gimp_driver, plug_in, module],
  timeout: 900,
  env: {'LACQUER_SHARED': shared_folder, 'LACQUER_ONLY': 'tictactoe', 'MALLOC_PERTURB_': '165',
        'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0'},
)

test('saved-styles', executable('saved-styles', 'library.c', dependencies: [library, posix]), protocol: 'tap', suite: 'gimp')
test('editor', executable('editor', 'editor.c', dependencies: plug_in_code), protocol: 'tap', suite: 'gimp')
