/* Create Layers: a style as a group of ordinary layers that give the same picture. */
#pragma once

#include <libgimp/gimp.h>

gboolean lq_host_check_split (GimpLayer *host, GError **error);

/* Within an edit, puts the group above a host that has passed the check, and hides that. Returns the group.
 */
GimpLayer *lq_host_split (GimpLayer *host);
