compute_sources = files(
  'cache.c',
  'cpu.c',
  'device.c',
  'footprint.c',
  'graph.c',
  'host.c',
  'job.c',
  'schedule.c',
)
compute = declare_dependency(
  link_with: [static_library('compute', compute_sources, dependencies: [gio, libm], include_directories: operations_include),
              kernel_libraries],
  include_directories: operations_include,
  dependencies: [gio, libm],
)
