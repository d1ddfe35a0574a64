/* A style, planned for one scene. It never changes, and threads may share it. */
#pragma once

#include "compute/host.h"
#include "render/scene.h"
#include "style/coat.h"
#include "style/style.h"

typedef struct
{
  LqGraph *graph;
  LqScene scene;
  LqRect bounds;      /* of the result */
  GArray *coats;      /* of LqCoat, from the bottom up */
  const char *format; /* babl's name for the result, if that is data and not a picture */
  gboolean uses_survey, uses_document, uses_backdrop;
  gboolean awaits_survey; /* it rests on a guess at the survey */
  gboolean reads_pixels;  /* planning does, so it holds only until any of them changes */
  LqStyle *style;         /* to plan again from, if it awaits a survey or has cells */

  /* The first cell, if the layer is drawn by cells; see cells.h. The graph is then that of one cell. */
  LqRect cell;
  gboolean cells_differ; /* each needs a graph of its own */
} LqDrawing;

/* `survey` is NULL if the layer has not been read, and `host` if it cannot be read now. */
LqDrawing *lq_drawing_new (const LqStyle *style, const LqScene *scene, const LqSurvey *survey,
                           const LqHost *host, GError **error);
void lq_drawing_unref (LqDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqDrawing, lq_drawing_unref)

/* Whether a drawing of the style uses a live backdrop. */
gboolean lq_style_needs_backdrop (const LqStyle *style);

/* The part of a source that drawing `rect` reads. */
LqRect lq_drawing_needs (const LqDrawing *drawing, LqSource source, LqRect rect);
