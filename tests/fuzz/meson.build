# tools/fuzz links the harnesses with libFuzzer. Any other build runs them once on their seeds, as tests.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')

seeds = custom_target(
  output: 'seeds',
  build_by_default: true,
  command: [executable('make-seeds', 'make-seeds.c', dependencies: photoshop_samples), '@OUTPUT@'],
)
harness_common = static_library('harness', 'harness.c', fuzzing ? [] : 'replay.c', dependencies: photoshop_samples)

harnesses = []
foreach name : ['asl', 'grd', 'pat', 'psd', 'json', 'text']
  harness = executable('fuzz-' + name, name + '.c', link_whole: harness_common, dependencies: photoshop_samples,
                       link_args: fuzzing ? ['-fsanitize=fuzzer'] : [])
  harnesses += harness
  test('seeds-' + name, harness, args: seeds.full_path() / name, depends: seeds, suite: 'fuzz')
endforeach
alias_target('fuzzers', harnesses, seeds)
