test('interface', executable('interface', 'interface.c', dependencies: support), suite: 'stored', env: test_env, depends: module)
test('stored-pictures', executable('pictures', 'pictures.c', dependencies: support), suite: 'stored', kwargs: with_module)
