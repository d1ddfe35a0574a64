test('interface', executable('interface', 'interface.c', dependencies: support), suite: 'stored', env: test_env, depends: module)
test('style-file', executable('style-file', 'style-file.c', dependencies: support), suite: 'stored', kwargs: with_module)
