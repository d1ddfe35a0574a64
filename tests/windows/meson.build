test('windows-files', executable('files', 'files.c', dependencies: support), suite: 'windows', kwargs: with_module)
executable('on-linux', 'on-linux.c', dependencies: [gio, dependency('gmodule-no-export-2.0')])
