photoshop_samples = declare_dependency(
  link_with: static_library('photoshop-samples', 'samples.c', 'documents.c', dependencies: library),
  include_directories: '.',
  dependencies: library,
)

foreach name : ['import', 'damage', 'psd']
  test('photoshop-' + name, executable('photoshop-' + name, name + '.c', dependencies: photoshop_samples),
       suite: 'photoshop', protocol: 'tap', env: {'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''}, timeout: 300)
endforeach

foreach name : ['blend-modes', 'controls', 'effects', 'options']
  test('photoshop-' + name, executable('photoshop-' + name, name + '.c', dependencies: [support, photoshop_samples]),
       suite: 'photoshop', kwargs: with_module)
endforeach

cases = static_library('photoshop-cases', 'case.c', dependencies: support)
test('photoshop-real-files', executable('photoshop-real-files', 'real-files.c', link_with: cases, dependencies: support), args: wine_skips,
     suite: 'photoshop', kwargs: with_module + {'protocol': 'exitcode'})
compare = executable('compare', 'compare.c', link_with: cases, dependencies: support)
foreach set : ['cases', 'artwork']
  test('photoshop-' + set, compare, args: ['--record', files(set + '.tsv'), shared_folder / 'photoshop' / set],
       suite: 'photoshop', kwargs: with_module + {'protocol': 'exitcode'})
endforeach
