shared_folder = get_option('shared_folder')
on_windows = host_machine.system() == 'windows'

pictures = declare_dependency(
  link_with: static_library('pictures', 'support/picture.c', dependencies: style),
  include_directories: '.',
  dependencies: library,
)
support = declare_dependency(
  link_with: static_library('support', 'support/draw.c', 'support/generated.c', 'support/log.c', dependencies: [pictures, gegl]),
  dependencies: [pictures, gegl],
)

# What every test that loads the module passes to test(). The user's own styles and settings stay out of it.
test_env = {
  'GEGL_PATH': fs.parent(module.full_path()) + (on_windows ? ';' : ':') + gegl.get_variable('pluginsdir'),
  'XDG_DATA_HOME': meson.current_build_dir() / 'home/data',
  'XDG_CONFIG_HOME': meson.current_build_dir() / 'home/config',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'home/cache',
  'LACQUER_DEVICE': 'cpu',
  'LACQUER_PROJECT': meson.project_source_root(),
  'LACQUER_SHARED': shared_folder,
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'MALLOC_PERTURB_': '0',
  'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0', # or freed memory counts as used
}
with_module = {'env': test_env, 'depends': module, 'protocol': 'tap', 'timeout': 600}
# For the tests that have cases which cannot run under wine, where there is no OpenCL driver and GEGL has no text.
wine_skips = on_windows ? ['--skip-prefix', '/backdrop/back-ends', '--skip-prefix', '/real-files/opencl', '--skip-prefix', '/edges/type'] : []

# tests/effects/NAME.c tests the effect NAME, if it is there.
foreach effect : effects
  if fs.exists('effects' / effect + '.c')
    test(effect, executable('effect-' + effect, 'effects' / effect + '.c', dependencies: support), suite: 'effects', kwargs: with_module)
  endif
endforeach

test('relief-rays', executable('effect-relief-rays', 'effects/relief-rays.c', dependencies: support), suite: 'effects', kwargs: with_module)
test('edges', executable('effect-edges', 'effects/edges.c', dependencies: support), args: wine_skips, suite: 'effects', kwargs: with_module)
test('game-art', executable('effect-game-art', 'effects/game-art.c', dependencies: support), suite: 'effects', kwargs: with_module)
test('lines', executable('effect-lines', 'effects/lines.c', dependencies: support), suite: 'effects', kwargs: with_module)

subdir('compute')
subdir('gegl')
subdir('photoshop')
subdir('stored')
subdir('translations')
if get_option('plug_in')
  subdir('gimp')
endif

# The rest needs a shell, X11 or Linux's own calls.
if on_windows
  subdir('windows')
  subdir_done()
endif
test('graphs', executable('effect-graphs', 'effects/graphs.c', dependencies: support), suite: 'effects', kwargs: with_module)
subdir('bench')
subdir('manual')
subdir('fuzz')
if get_option('plug_in')
  subdir('install')
endif
