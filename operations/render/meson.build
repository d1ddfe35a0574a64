render_sources += files(
  'band.c',
  'edges.c',
  'fields.c',
  'fills.c',
  'glow.c',
  'height.c',
  'inflate.c',
  'lines.c',
  'noise.c',
  'plan.c',
  'pyramid.c',
  'stack.c',
  'surface.c',
  'survey.c',
)

render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: [compute, style]),
  dependencies: [compute, style],
)
