# The one list of effects. effects/NAME has params.h, params.c and plan.c; kernels.c if it needs arithmetic of its
# own; and a meson.build if it has further files.
effects = [
  'bevel',
  'outline',
  'inner-shadow',
  'inner-glow',
  'satin',
  'color-overlay',
  'gradient-overlay',
  'pattern-overlay',
  'outer-glow',
  'drop-shadow',
  'extrude',
  'glass',
  'toon',
  'rain',
  'vignette',
  'relief',
  'haze',
  'light-shafts',
  'lava',
  'distance',
  'normals',
]

each_effect = ''
style_sources = []
render_sources = []
kernel_sources = []
foreach effect : effects
  folder = 'effects' / effect
  style_sources += files(folder / 'params.c')
  render_sources += files(folder / 'plan.c')
  kernel_sources += fs.exists(folder / 'kernels.c') ? files(folder / 'kernels.c') : []
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
  each_effect += ' X (@0@)'.format(effect.underscorify())
endforeach
configure_file(output: 'effect-list.h', configuration: {'LQ_EACH_EFFECT(X)': each_effect})
operations_include = include_directories('.')

subdir('kernels')
subdir('compute')
subdir('style')
subdir('photoshop')
subdir('library')
subdir('render')
subdir('gegl')
