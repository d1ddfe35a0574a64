photoshop_samples = declare_dependency(
  link_with: static_library('photoshop-samples', 'samples.c', dependencies: style),
  include_directories: '.',
  dependencies: style,
)

foreach name : ['import', 'damage']
  test('photoshop-' + name, executable('photoshop-' + name, name + '.c', dependencies: photoshop_samples),
       suite: 'photoshop', protocol: 'tap', env: {'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''}, timeout: 300)
endforeach
