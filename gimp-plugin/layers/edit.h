/* A change to an image, made with its selection set aside: GIMP would freeze the selection into a new filter.
 */
#pragma once

#include <libgimp/gimp.h>

typedef struct
{
  GimpImage *image;
  gboolean undoable;
  GimpChannel *selection;      /* NULL if there was none */
  GimpLayer **selected_layers; /* those to select at the end */
} LqEdit;

/* An undoable edit is one undo step. Any other leaves the history alone, so its maker must take it back;
 * keep it short, because a crash within it leaves undo frozen. */
LqEdit lq_edit_begin (GimpImage *image, gboolean undoable);
void lq_edit_end (LqEdit *edit);

typedef gboolean LqLayerCheck (GimpLayer *layer, gconstpointer data, GError **error);

/* Returns the layer's host, or the layer that takes its place, or NULL on failure. */
typedef GimpLayer *LqLayerAction (GimpLayer *layer, gconstpointer data, GError **error);

/* Does `action` to each of `layers`, which end with NULL, as one undo step. Layers with one host count once,
 * and a group comes after what it holds. A plug-in cannot undo, so whatever could stop the action belongs in
 * `check`, which every layer must pass first unless it is NULL. */
gboolean lq_edit_layers (GimpImage *image, GimpLayer **layers, LqLayerCheck *check, LqLayerAction *action,
                         gconstpointer data, GError **error);
