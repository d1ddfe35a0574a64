/* Photoshop's style libraries. docs/photoshop.md says what carries over.
 *
 * Each function adds one line to `notes`, which may be NULL, for each style with settings that did not. */
#pragma once

#include "style/style.h"

#define LQ_ASL_VERSION 2
#define LQ_ASL_SIGNATURE "8BSL"
#define LQ_ASL_PATTERNS_VERSION 3

gboolean lq_is_asl (GBytes *file);

/* The styles (LqStyle) in a library: all for a NULL `name`, the first for "", else the first of that name.
 * The array is empty if there is none. */
GPtrArray *lq_asl_read (GBytes *file, const char *name, GString *notes, GError **error);

/* A library of `styles` (LqStyle) and their patterns. */
GBytes *lq_asl_write (GPtrArray *styles, GString *notes);
