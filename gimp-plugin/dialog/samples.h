/* Small pictures of styles, drawn on a thread so that the dialog never waits for them. */
#pragma once

#include "dialog/widgets.h"

/* The sample that shows the style best. */
LqSampleKind lq_sample_for (const LqStyle *style);

/* A layer to put a style on, which fits in `width` by `height` with room for outer effects. */
GdkPixbuf *lq_sample_new (LqSampleKind kind, int width, int height);

/* The size of effects on such a sample, if it is to look like lettering 150 pixels high. */
double lq_sample_scale (int width, int height);

/* A plain backdrop on which dark and light effects both show, or a scene for glass to show. `style` may be
 * NULL. */
GdkPixbuf *lq_ground_new (const LqStyle *style, int width, int height);

/* Draws `sample` with `style`, which it takes over, in the middle of `backdrop`. The main loop then hands the
 * picture to `done`. */
typedef void LqSampleDone (gpointer data, GdkPixbuf *picture);
void lq_sample_request (GdkPixbuf *sample, GdkPixbuf *backdrop, LqStyle *style, LqSampleDone *done,
                        gpointer data);

/* Drops the requests that are left, and waits for the one under way. */
void lq_samples_finish (void);
