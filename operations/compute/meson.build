compute_sources = files(
  'batches.c',
  'cache.c',
  'cpu.c',
  'crew.c',
  'device.c',
  'footprint.c',
  'graph.c',
  'host.c',
  'job-grid.c',
  'job.c',
  'memory.c',
  'opencl-api.c',
  'opencl-device.c',
  'opencl-program.c',
  'opencl.c',
  'schedule.c',
  'stream.c',
)
compute_needs = [gio, dependency('gmodule-no-export-2.0'), libm]
compute = declare_dependency(
  link_with: [static_library('compute', compute_sources, opencl_programs, dependencies: compute_needs,
                             include_directories: operations_include, c_args: '-O3'), kernel_libraries],
  include_directories: operations_include,
  dependencies: compute_needs,
)
