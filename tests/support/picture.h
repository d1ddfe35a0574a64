/* Pictures in memory. */
#pragma once

#include <glib.h>

/* Gamma-encoded sRGB with straight alpha. */
#define PICTURE_FORMAT "R'G'B'A float"

typedef struct
{
  int width, height;
  float pixels[][4];
} Picture;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, g_free)

/* Transparent. */
Picture *picture_new (int width, int height);

/* In a color such as "#ff8000" or "#ff800080". */
Picture *picture_new_filled (int width, int height, const char *color);

/* Some of everything: curves, corners, a hairline, a wash, and a bar that meets the border. */
Picture *picture_new_artwork (int width, int height);

static inline float *
picture_at (const Picture *picture, int x, int y)
{
  return (float *) picture->pixels[y * picture->width + x];
}

/* A shape, as the signed distance of a point to it: positive inside. Pixel (x, y) has its center at (x, y).
 */
typedef double Shape (double x, double y, const double *numbers);

Shape shape_disc; /* center x, center y, radius */
Shape shape_box;  /* left, top, right, bottom; the first and last pixels of 0..9 are -0.5 and 9.5 */
Shape shape_bar;  /* a point's x and y, the angle in degrees, the width; it is endless */

/* Paints a shape over the picture. A pixel's coverage is counted on a grid of `samples` each way, and rounded
 * to 8 bits. With 32 it is the true one. */
void picture_paint_sampled (Picture *picture, Shape *shape, const double *numbers, const char *color,
                            int samples);
#define picture_paint_shape(...) picture_paint_sampled (__VA_ARGS__, 32)
#define picture_paint(picture, color, shape, ...)                                                            \
  picture_paint_shape (picture, shape, (const double[]) { __VA_ARGS__ }, color)

/* The largest difference among the premultiplied channels, in 8-bit levels: of one pixel, and of all. */
double pixel_difference (const float *a, const float *b);
double picture_difference (const Picture *a, const Picture *b);
