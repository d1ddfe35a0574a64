style_sources += files(
  'blend-if.c',
  'color.c',
  'curve.c',
  'gradient-sample.c',
  'gradient-stock.c',
  'gradient.c',
  'json-read.c',
  'json-write.c',
  'messages.c',
  'name.c',
  'number.c',
  'oklab.c',
  'operations.c',
  'param.c',
  'pattern-stock.c',
  'pattern.c',
  'profile.c',
  'settings.c',
  'style.c',
)

style_needs = [gio, babl, json_glib, libm]
style = declare_dependency(
  link_with: static_library('style', style_sources, dependencies: style_needs, include_directories: operations_include),
  include_directories: operations_include,
  dependencies: style_needs,
)
