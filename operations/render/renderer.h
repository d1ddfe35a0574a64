/* Draws one layer's style again and again. It plans when the style or the scene changes, surveys the layer
 * when a plan asks, and keeps fields until their pixels change. All renderers share the threads, the memory
 * and the device. Any thread may call these. */
#pragma once

#include "compute/host.h"
#include "render/drawing.h"

typedef struct LqRenderer LqRenderer;

/* `memory` is what the host allows its own cache, in bytes. */
void lq_renderers_set_limits (int n_threads, gint64 memory);

/* Call it before the process ends or OpenCL's driver is unloaded. */
void lq_renderers_stop (void);

LqRenderer *lq_renderer_new (void);
void lq_renderer_free (LqRenderer *renderer);

/* Takes the style, which may be NULL for none. */
void lq_renderer_set_style (LqRenderer *renderer, LqStyle *style);

/* A reference to the drawing, or NULL if there is no style. A style that cannot be planned is dropped with an
 * error. It is cheap when nothing has changed. */
LqDrawing *lq_renderer_plan (LqRenderer *renderer, const LqScene *scene, GError **error);

/* Takes note that `rect` of a source has changed, and returns the part of the last drawing that follows. */
LqRect lq_renderer_invalidate (LqRenderer *renderer, LqSource source, LqRect rect);

/* Writes `rect` of the result. It fails for lack of memory, or as lq_renderer_plan does. */
gboolean lq_renderer_draw (LqRenderer *renderer, const LqScene *scene, LqRect rect, LqPixelAccess pixels,
                           GError **error);
