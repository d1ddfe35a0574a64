/* A style, planned for one scene. It never changes, and threads may share it. */
#pragma once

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
} LqDrawing;

/* `survey` is NULL if the layer has not been read. */
LqDrawing *lq_drawing_new (const LqStyle *style, const LqScene *scene, const LqSurvey *survey,
                           GError **error);
void lq_drawing_unref (LqDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqDrawing, lq_drawing_unref)

/* Whether a drawing of the style uses a live backdrop. */
gboolean lq_style_needs_backdrop (const LqStyle *style);

/* The part of a source that drawing `rect` reads. */
LqRect lq_drawing_needs (const LqDrawing *drawing, LqSource source, LqRect rect);
