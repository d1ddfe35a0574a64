/* The live preview on the canvas.
 *
 * It is a filter of its own, shown instead of the layer's style, which it never alters: a crash loses
 * nothing. GIMP answers a call only between two pieces of its own rendering, so a thread makes the calls and
 * the dialog never waits. While one is under way only the newest request is kept.
 *
 * libgimp is not thread-safe. The thread is left to finish before every click and key, so that their handlers
 * may call GIMP until they change the preview. */
#pragma once

#include <libgimp/gimp.h>

typedef struct LqCanvas LqCanvas;

/* There can be one at a time. */
LqCanvas *lq_canvas_new (GimpImage *image, GimpLayer **layers);

/* Takes the preview off the layers. */
void lq_canvas_free (LqCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqCanvas, lq_canvas_free)

/* Shows the style `json`, or each layer's own for NULL, at `scale`. */
void lq_canvas_show (LqCanvas *canvas, const char *json, double scale);

/* Lets the thread finish, for a handler that calls GIMP and may not come straight from a click or a key. */
void lq_canvas_wait (void);

/* Shows the layers as they were. */
void lq_canvas_hide (LqCanvas *canvas);
