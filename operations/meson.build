# The one list of effects. NAME has style/effects/NAME.c, render/effects/NAME.c and, if it needs kernels of its
# own, kernels/effects/NAME.c.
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
foreach effect : effects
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
