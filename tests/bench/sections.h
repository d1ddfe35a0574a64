/* The benchmark's sections. Each prints the rows whose name holds `filter`. */
#pragma once

#include <glib.h>

void bench_artwork (const char *filter);
void bench_jobs (const char *filter);
void bench_scaling (const char *filter);
void bench_limits (const char *filter);
void bench_devices (const char *filter);
void bench_wide (const char *filter);

/* One figure beside its limit, which is a floor if `is_floor` and else a ceiling. */
void print_figure (const char *name, double figure, const char *unit, double limit, gboolean is_floor);
