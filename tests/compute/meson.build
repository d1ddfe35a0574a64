# These need no GEGL, so they also run for another processor under an emulator.
in_memory = declare_dependency(
  link_with: static_library('in-memory', 'in-memory.c', dependencies: [render, pictures]),
  dependencies: [render, pictures],
)
foreach name : ['fields', 'instruction-sets', 'signed-distance', 'stream']
  test(name, executable(name, name + '.c', dependencies: in_memory), suite: 'compute', protocol: 'tap', timeout: 600)
endforeach
if not on_windows
  test('threads', executable('threads', 'threads.c', dependencies: [in_memory, dependency('threads')], c_args: '-D_GNU_SOURCE'),
       suite: 'compute', protocol: 'tap', timeout: 600)
endif
test('backdrop', executable('backdrop', 'backdrop.c', dependencies: in_memory), args: wine_skips, suite: 'compute', kwargs: with_module)
