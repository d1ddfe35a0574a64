/* GIMP's layers and images, as far as GObject's signals and properties show them. Nothing here changes a
 * document. GIMP promises none of it; where a step fails, no layer is found. */
#pragma once

#include <gegl.h>

/* The layer or group that has this source node, or NULL if it has not been heard of yet. */
GObject *lq_gimp_layer_of (GeglNode *source);

/* These give "", 0 and NULL for a property that is missing. */
const char *lq_gimp_nick (GObject *object, const char *property);
int lq_gimp_number (GObject *object, const char *property);
GObject *lq_gimp_image_of (GObject *layer);

/* Whether the layer's color profile has no curve. */
gboolean lq_gimp_has_linear_profile (GObject *layer);

/* The box round all that has changed since GIMP was last idle, in the coordinates of any image. For tasks. */
GeglRectangle lq_gimp_reported (void);

/* Has GIMP repaint `area` of a layer, in the image's coordinates. That fails while a group round the layer is
 * reporting a change of its own. */
gboolean lq_gimp_repaint (GeglNode *source, const GeglRectangle *area);

typedef enum
{
  LQ_GIMP_CHANGING,
  LQ_GIMP_FLUSHING, /* it has finished a change of the layers */
  LQ_GIMP_IDLE,     /* and all else that it was doing */
} LqGimpMoment;

/* Returns FALSE to be called again at the next occasion.
 */
typedef gboolean LqGimpTask (gpointer data, LqGimpMoment moment);

/* Runs a task on GIMP's main thread as soon as GIMP reports a change of any layer, when no graph is being
 * prepared or drawn. A task that is waiting already is not added again. Any thread may call these. */
void lq_gimp_defer (LqGimpTask *task, gpointer data);
void lq_gimp_cancel (gpointer data);

/* The same, but only once another layer has been heard of. */
void lq_gimp_await_layer (LqGimpTask *task, gpointer data);

/* Has the tasks run when GIMP is next idle, even if it reports no change. */
void lq_gimp_run_tasks_soon (void);

/* For a signal handler that GIMP calls outside all drawing. */
void lq_gimp_run_tasks (LqGimpMoment moment);
