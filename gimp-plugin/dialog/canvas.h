/* The live preview on the canvas.
 *
 * It is a filter of its own, shown instead of the layer's style, which it never alters: a crash loses
 * nothing. libgimp is not thread-safe and its widgets call GIMP too, so only the main thread does. GIMP
 * answers between two pieces of its own rendering, so requests wait until the dialog is idle, and the newest
 * wins. */
#pragma once

#include <libgimp/gimp.h>

typedef struct LqCanvas LqCanvas;

LqCanvas *lq_canvas_new (GimpImage *image, GimpLayer **layers);

/* Takes the preview off the layers. */
void lq_canvas_free (LqCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqCanvas, lq_canvas_free)

/* Shows the style `json`, or each layer's own for NULL, at `scale`. */
void lq_canvas_show (LqCanvas *canvas, const char *json, double scale);

/* Shows the layers as they were. */
void lq_canvas_hide (LqCanvas *canvas);
