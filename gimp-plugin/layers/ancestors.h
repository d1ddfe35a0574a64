/* The groups around a styled layer, which can cut its effects. */
#pragma once

#include <libgimp/gimp.h>

/* Within an edit, changes the groups around `layer` so that no lock or mask of theirs cuts its effects.
 * Returns what was changed; free that with g_array_unref. */
GArray *lq_ancestors_ready (GimpLayer *layer);
void lq_ancestors_restore (const GArray *changes);

/* A mask ends with its group's box and hides all beyond it. This gives a group that does not span the canvas
 * a hidden layer that does, and returns that; otherwise NULL. */
GimpLayer *lq_group_make_room (GimpLayer *group);
