/* What the dialogs remember from day to day: a file of names and texts for each topic, beside the saved
 * styles. Each call reads the file anew, so that two open dialogs do not undo each other. */
#pragma once

#include <glib.h>

/* Names and texts, both owned. It is empty if nothing is remembered. */
GHashTable *lq_memory_read (const char *topic);
gboolean lq_memory_write (const char *topic, GHashTable *texts, GError **error);

/* The same for one name. A NULL text is none. */
char *lq_recall (const char *topic, const char *name);
gboolean lq_remember (const char *topic, const char *name, const char *text, GError **error);

/* The topic of the windows' own state, whose loss does no harm. */
#define LQ_WINDOW_TOPIC "window"
