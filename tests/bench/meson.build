executable('bench', 'jobs.c', 'main.c', 'scaling.c', 'subjects.c', 'timing.c', 'wide.c', dependencies: support)
