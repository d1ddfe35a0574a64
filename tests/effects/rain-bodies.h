/* Finds the bodies of water in what lacquer:rain draws. */
#pragma once

#include <math.h>

#include "support/draw.h"

#define GRAY "#808080"

/* A connected body of water. */
typedef struct
{
  int left, top, right, bottom, area; /* the last pixels lie inside */
  int tip_x;                          /* of a pixel in its bottom row */
} Body;

/* The water on clear glass before a flat gray field. */
typedef struct
{
  Picture *picture;
  int *labels; /* for each pixel, an index into `bodies`; body 0 is the dry glass */
  GArray *bodies;
} Water;

static inline void
water_clear (Water *water)
{
  g_free (water->picture);
  g_free (water->labels);
  g_array_unref (water->bodies);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Water, water_clear)

static inline gboolean
is_wet (const Picture *picture, int x, int y)
{
  return x >= 0 && y >= 0 && x < picture->width && y < picture->height
         && fabs (picture_at (picture, x, y)[1] - 128 / 255.0) > 1e-4;
}

static inline Body
flood (Water *water, int start)
{
  int width = water->picture->width, label = (int) water->bodies->len;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));
  Body body = { width, start / width, 0, -1 };

  water->labels[start] = label;
  g_array_append_val (queue, start);
  for (; body.area < (int) queue->len; body.area++)
    {
      int x = g_array_index (queue, int, body.area) % width,
          y = g_array_index (queue, int, body.area) / width;

      body = (Body) { MIN (body.left, x),   body.top,  MAX (body.right, x),
                      MAX (body.bottom, y), body.area, y > body.bottom ? x : body.tip_x };
      for (int side = 0; side < 4; side++)
        {
          int next_x = x + (side == 0) - (side == 1), next_y = y + (side == 2) - (side == 3),
              next = next_y * width + next_x;

          if (!is_wet (water->picture, next_x, next_y) || water->labels[next])
            continue;
          water->labels[next] = label;
          g_array_append_val (queue, next);
        }
    }
  return body;
}

static inline Water
find_water (int width, int height, const char *properties, double time)
{
  g_autoptr (Picture) layer = picture_new_filled (width, height, GRAY);
  Water water = { picture_filter (layer, "lacquer:rain fog=0 %s time=%f", properties, time),
                  g_new0 (int, (gsize) width *height), g_array_new (FALSE, TRUE, sizeof (Body)) };

  g_array_set_size (water.bodies, 1);
  for (int i = 0; i < width * height; i++)
    if (!water.labels[i] && is_wet (water.picture, i % width, i / width))
      {
        Body body = flood (&water, i);

        g_array_append_val (water.bodies, body);
      }
  return water;
}

/* The largest body in the few pixels above a place. */
static inline const Body *
body_above (const Water *water, int x, int y)
{
  const Body *bodies = (const Body *) water->bodies->data, *largest = bodies;

  for (int row = MAX (y - 8, 0); row <= y; row++)
    {
      const Body *body = &bodies[water->labels[row * water->picture->width + x]];

      largest = body->area > largest->area ? body : largest;
    }
  return largest;
}

/* A lone drop of at least 14 pixels across. */
static inline gboolean
is_large_drop (const Body *body)
{
  int width = body->right - body->left + 1, height = body->bottom - body->top + 1;

  return width >= 14 && height >= 14 && height < 1.5 * width && body->area > 0.75 * width * height
         && body->area < 0.85 * width * height;
}
