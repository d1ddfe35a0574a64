#include "support/picture.h"

#include <math.h>

#include "style/color.h"

Picture *
picture_new (int width, int height)
{
  Picture *picture = g_malloc0 (sizeof *picture + sizeof picture->pixels[0] * width * height);

  *picture = (Picture) { width, height };
  return picture;
}

Picture *
picture_new_filled (int width, int height, const char *color)
{
  Picture *picture = picture_new (width, height);

  picture_paint (picture, color, shape_box, -9, -9, width + 9, height + 9);
  return picture;
}

double
shape_disc (double x, double y, const double *numbers)
{
  return numbers[2] - hypot (x - numbers[0], y - numbers[1]);
}

double
shape_box (double x, double y, const double *numbers)
{
  double beside = fmax (numbers[0] - x, x - numbers[2]), above = fmax (numbers[1] - y, y - numbers[3]);

  return -hypot (fmax (beside, 0), fmax (above, 0)) - fmin (fmax (beside, above), 0);
}

double
shape_bar (double x, double y, const double *numbers)
{
  double angle = numbers[2] * G_PI / 180;

  return numbers[3] / 2 - fabs ((x - numbers[0]) * sin (angle) + (y - numbers[1]) * cos (angle));
}

static double
coverage_at (Shape *shape, const double *numbers, int samples, int x, int y)
{
  double distance = shape (x, y, numbers), covered = 0;

  if (fabs (distance) > G_SQRT2 / 2)
    return distance > 0;
  for (int v = 0; v < samples; v++)
    for (int u = 0; u < samples; u++)
      covered += CLAMP (
          0.5 + samples * shape (x - 0.5 + (u + 0.5) / samples, y - 0.5 + (v + 0.5) / samples, numbers), 0,
          1);
  return round (255 * covered / (samples * samples)) / 255;
}

void
picture_paint_sampled (Picture *picture, Shape *shape, const double *numbers, const char *color, int samples)
{
  LqColor parsed;

  g_assert_true (lq_color_parse (color, &parsed, NULL));

  const float paint[] = { parsed.r, parsed.g, parsed.b, parsed.a };

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      {
        float *pixel = picture_at (picture, x, y);
        float above = paint[3] * (float) coverage_at (shape, numbers, samples, x, y),
              below = pixel[3] * (1 - above);

        for (int c = 0; c < 3 && above > 0; c++)
          pixel[c] = below > 0 ? (paint[c] * above + pixel[c] * below) / (above + below) : paint[c];
        pixel[3] = above + below;
      }
}

double
pixel_difference (const float *a, const float *b)
{
  double largest = fabsf (a[3] - b[3]);

  for (int c = 0; c < 3; c++)
    largest = fmax (largest, fabsf (a[c] * a[3] - b[c] * b[3]));
  return isfinite (a[0] + a[1] + a[2] + a[3] + b[0] + b[1] + b[2] + b[3]) ? 255 * largest : 255;
}

double
picture_difference (const Picture *a, const Picture *b)
{
  double largest = 0;

  for (int i = 0; i < a->width * a->height; i++)
    largest = fmax (largest, pixel_difference (a->pixels[i], b->pixels[i]));
  return largest;
}

Picture *
picture_new_artwork (int width, int height)
{
  Picture *picture = picture_new (width, height);
  double w = width, h = height, radius = MIN (w, h);

  picture_paint (picture, "#2f7fd080", shape_box, 0.55 * w, 0.6 * h, 0.9 * w, 0.85 * h);
  picture_paint (picture, "#e0b040", shape_bar, 0.5 * w, 0.9 * h, 8, 0.8);
  picture_paint (picture, "#40a060", shape_box, 0.5 * w, 0.3 * h, w + 9, 0.45 * h);
  picture_paint (picture, "#d04030", shape_disc, 0.35 * w, 0.4 * h, 0.3 * radius);
  picture_paint (picture, "#fff8e8", shape_disc, 0.3 * w, 0.33 * h, 0.07 * radius);
  return picture;
}
