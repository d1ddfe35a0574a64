executable('bench', 'jobs.c', 'limits.c', 'main.c', 'scaling.c', 'subjects.c', 'timing.c', 'wide.c', dependencies: support)
