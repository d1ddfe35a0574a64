render_sources += files(
  'cells.c',
  'drawing.c',
  'edges.c',
  'fields.c',
  'fills.c',
  'glow.c',
  'height.c',
  'holes.c',
  'inflate.c',
  'lines.c',
  'noise.c',
  'plan.c',
  'pyramid.c',
  'renderer.c',
  'rules-exact.c',
  'rules-photoshop.c',
  'stack.c',
  'surface.c',
  'survey.c',
)

render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: [compute, style]),
  dependencies: [compute, style],
)
