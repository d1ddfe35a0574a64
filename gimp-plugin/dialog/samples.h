/* Small pictures of styles, drawn on a thread so that the dialog never waits for them. */
#pragma once

#include "dialog/widgets.h"

/* The sample that shows the style best. */
LqSampleKind lq_sample_for (const LqStyle *style);

/* A layer to put a style on, which fits in `width` by `height` with room for outer effects. */
GdkPixbuf *lq_sample_new (LqSampleKind kind, int width, int height);

/* Draws `style` at `scale` on `sample`, in the middle of a picture of `width` by `height`, and shows that in
 * `image`, a GtkImage. A later request for the same image replaces this one. */
void lq_sample_request (GtkWidget *image, GdkPixbuf *sample, const LqStyle *style, double scale, int width,
                        int height);

/* Drops the requests that are left, and waits for the one under way. */
void lq_samples_finish (void);
