photoshop_sources = files(
  'asl-read.c',
  'asl-write.c',
  'bytes.c',
  'colors.c',
  'descriptor-read.c',
  'descriptor.c',
  'effects-read.c',
  'effects-write.c',
  'export-fields.c',
  'grd.c',
  'import-fields.c',
  'import.c',
  'mapping.c',
  'noise-gradient.c',
  'notes.c',
  'pattern-read.c',
  'pattern-write.c',
  'ramps.c',
)
photoshop = declare_dependency(
  link_with: static_library('photoshop', photoshop_sources, dependencies: style),
  dependencies: style,
)
