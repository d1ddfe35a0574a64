if not on_windows
  test('catalogues', find_program('catalogues'), suite: 'translations')
  test('template', find_program('template'), suite: 'translations')
endif
test('decimal-comma', executable('decimal-comma', 'decimal-comma.c', dependencies: library),
     suite: 'translations', env: test_env, protocol: 'tap')
