kernel_sources += files(
  'band.c',
  'blend-if.c',
  'blur.c',
  'chamfer.c',
  'composite.c',
  'contour.c',
  'corners.c',
  'far-search.c',
  'fill.c',
  'lift.c',
  'lines.c',
  'miter.c',
  'nearest.c',
  'pixel-distance.c',
  'pixels.c',
  'profile.c',
  'pyramid.c',
  'remap.c',
  'resample.c',
  'shape.c',
  'surface.c',
  'weighted.c',
)

# Contraction into FMA and fast-math would make a pixel depend on the instruction set.
kernel_flags = ['-fno-math-errno', '-fno-trapping-math', '-ffp-contract=off', '-fno-strict-aliasing', '-Wdouble-promotion']
# GCC's unroll-and-jam fuses two passes of a lane loop and then fails to vectorise it, and its
# calls to memcpy move a span in pieces that are narrower than the loads which follow.
vector_flags = ['-DLQ_VECTORS', '-fopenmp-simd'] + cc.get_supported_arguments('-fno-loop-unroll-and-jam', '-fno-tree-loop-distribute-patterns')
vector_flags += '-O3' # comes after a packager's CFLAGS, which usually hold -O2
if host_machine.system() == 'windows' and cc.get_id() == 'gcc'
  vector_flags += '-Wa,-muse-unaligned-vector-move' # it does not align the stack for AVX there
endif
instruction_sets = {'scalar': ['-fno-tree-vectorize', '-fno-tree-slp-vectorize'], 'baseline': vector_flags}
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {
    'avx2': vector_flags + ['-mavx2'],
    'avx512': vector_flags + ['-mavx512f', '-mavx512vl', '-mavx512bw', '-mavx512dq', '-mprefer-vector-width=512'],
  }
endif

kernel_libraries = []
foreach isa, flags : instruction_sets
  kernel_libraries += static_library('kernels-' + isa, kernel_sources, include_directories: operations_include,
                                     c_args: kernel_flags + flags + ['-DLQ_THIS_ISA=' + isa],
                                     override_options: {'optimization': isa == 'scalar' ? '1' : '3', 'debug': false})
endforeach

# Each kernel file, with its headers folded in, is also an OpenCL program.
programs = []
program_list = ''
foreach source : kernel_sources
  program = fs.name(fs.parent(source)) + '-' + fs.stem(source) + '.cl'
  program_list += '<file>@0@</file>'.format(program)
  programs += custom_target(program, input: source, output: program, depfile: program + '.d',
                            command: [cc.cmd_array(), '-E', '-P', '-DLQ_OPENCL', '-I', meson.current_source_dir() / '..',
                                      '-MD', '-MF', '@DEPFILE@', '-MT', '@OUTPUT@', '@INPUT@', '-o', '@OUTPUT@'])
endforeach
program_index = configure_file(input: 'programs.gresource.xml.in', output: 'programs.gresource.xml',
                               configuration: {'FILES': program_list})
opencl_programs = gnome.compile_resources('opencl-programs', program_index, c_name: 'lq_programs', dependencies: programs,
                                          source_dir: meson.current_build_dir())
