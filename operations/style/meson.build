style_sources = files(
  'color.c',
  'controls.c',
  'curve.c',
  'file.c',
  'gradient-sample.c',
  'gradient.c',
  'json-read.c',
  'json-write.c',
  'library.c',
  'messages.c',
  'number.c',
  'oklab.c',
  'operations.c',
  'param.c',
  'pattern-stock.c',
  'pattern.c',
  'photoshop/asl-read.c',
  'photoshop/asl-write.c',
  'photoshop/bytes.c',
  'photoshop/colors.c',
  'photoshop/descriptor-read.c',
  'photoshop/descriptor.c',
  'photoshop/export-fields.c',
  'photoshop/grd.c',
  'photoshop/import-fields.c',
  'photoshop/import.c',
  'photoshop/mapping.c',
  'photoshop/noise-gradient.c',
  'photoshop/notes.c',
  'photoshop/pattern-read.c',
  'photoshop/pattern-write.c',
  'photoshop/ramps.c',
  'settings.c',
  'style.c',
)
foreach effect : effects
  style_sources += files('effects' / effect + '.c')
endforeach

style_needs = [gio, babl, json_glib, libm]
style = declare_dependency(
  link_with: static_library('style', style_sources, shipped_styles, dependencies: style_needs,
                            include_directories: [operations_include, '../../data']),
  include_directories: operations_include,
  dependencies: style_needs,
)
