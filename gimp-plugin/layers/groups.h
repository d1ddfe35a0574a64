/* Groups as a way round GIMP's limits on filters. Change them between lq_edit_begin and lq_edit_end. */
#pragma once

#include <libgimp/gimp.h>

/* Puts `layer` in a new group that takes over its opacity and mode. A style on that follows the mask. */
GimpLayer *lq_layer_wrap_in_group (GimpLayer *layer);

/* Whether `layer` is a group that does not span the canvas. GIMP 3.0.4 crops a group's filters to its box
 * each time that box changes, as it also does while a file with styled layers in the group is opened. */
gboolean lq_group_can_be_cropped (GimpLayer *layer);

/* Gives the group an empty, hidden layer as large as the canvas, so that its box stays the same. */
void lq_group_steady (GimpLayer *group);
