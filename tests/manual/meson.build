test('reference', executable('reference', 'reference.c', dependencies: support), suite: 'manual', env: test_env)
test('commands', find_program('commands'), suite: 'manual', kwargs: with_module)
