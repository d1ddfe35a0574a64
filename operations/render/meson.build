render_sources = files(
  'band.c',
  'edges.c',
  'effects/rain-droplets.c',
  'effects/rain-pane.c',
  'effects/rain-runners.c',
  'effects/rain-table.c',
  'effects/relief-surface.c',
  'effects/relief-trace.c',
  'effects/toon-photo.c',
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
foreach effect : effects
  render_sources += files('effects' / effect + '.c')
endforeach

render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: [compute, style]),
  dependencies: [compute, style],
)
