#include "subjects.h"

#include <math.h>

#include "kernels/maths.h"
#include "support/draw.h"

/* Draws the text, centered and scaled to fill most of the frame if `size` is 0. */
static GeglBuffer *
set_type (const char *text, double size, int width, int height, const char *format)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglColor *color = gegl_color_new ("#d9a441");
  GeglNode *type = gegl_node_new_child (graph, "operation", "gegl:text", "string", text, "font",
                                        "DejaVu Sans Bold", "color", color, "size",
                                        size ? size : height / 3.5, "wrap", width, "alignment", 1, NULL);
  GeglBuffer *buffer = gegl_buffer_new (GEGL_RECTANGLE (0, 0, width, height), babl_format (format));

  gegl_node_blit_buffer (type, buffer, NULL, 0, GEGL_ABYSS_NONE);
  g_object_unref (color);
  return buffer;
}

GeglBuffer *
make_lettering (int width, int height, const char *format)
{
  return set_type ("Lacquer &\nlayer styles\nQuick 2468", 0, width, height, format);
}

static GeglBuffer *
make_small_text (int width, int height, const char *format)
{
  g_autoptr (GString) text = g_string_new ("");

  while (text->len < (gsize) width * height / 150)
    g_string_append (text, "Sphinx of black quartz, judge my vow. ");
  return set_type (text->str, 16, width, height, format);
}

typedef void Shader (int x, int y, int width, float *pixel);

static GeglBuffer *
shade (Shader *shader, int width, int height, const char *format)
{
  GeglBuffer *buffer = gegl_buffer_new (GEGL_RECTANGLE (0, 0, width, height), babl_format (format));
  g_autoptr (Picture) row = picture_new (width, 1);

  for (int y = 0; y < height; y++)
    {
      for (int x = 0; x < width; x++)
        shader (x, y, width, row->pixels[x]);
      gegl_buffer_set (buffer, GEGL_RECTANGLE (0, y, width, 1), 0, babl_format (PICTURE_FORMAT), row->pixels,
                       GEGL_AUTO_ROWSTRIDE);
    }
  return buffer;
}

/* From 0 to 1: waves of five lengths, each bent by the one before. */
static float
billow (int x, int y, int width, float phase)
{
  float u = 3.0f * (float) x / (float) width, v = 3.0f * (float) y / (float) width, sum = 0, weight = 0.26f;

  for (int octave = 0; octave < 5; octave++)
    {
      float turned = 1.3f * u + 1.9f * v;

      sum += weight * lq_sin_turns (u + phase + sum) * lq_sin_turns (v - sum);
      v = 1.3f * v - 1.9f * u, u = turned, weight *= 0.55f;
    }
  return lq_saturate (0.5f + 1.6f * sum);
}

static void
shade_photograph (int x, int y, int width, float *pixel)
{
  float light = billow (x, y, width, 0) + 0.04f * lq_random (x, y, 0);

  pixel[0] = light, pixel[1] = 0.1f + 0.85f * light * light, pixel[2] = 0.3f + 0.6f * light * light,
  pixel[3] = 1;
}

static void
shade_cloud (int x, int y, int width, float *pixel)
{
  pixel[0] = pixel[1] = pixel[2] = 0.9f;
  pixel[3] = billow (x, y, width, 0.3f);
}

static void
shade_noise (int x, int y, int width, float *pixel)
{
  for (int c = 0; c < 4; c++)
    pixel[c] = lq_random (x, y, c);
}

/* A blob of its own shape and color in each cell of 64 px. */
static void
shade_sprites (int x, int y, int width, float *pixel)
{
  float u = (float) (x % 64) - 31.5f, v = (float) (y % 64) - 31.5f;
  float radius = 21 + 6 * lq_sin_turns (3 * lq_atan2_turns (v, u) + lq_random (x / 64, y / 64, 3));

  for (int c = 0; c < 3; c++)
    pixel[c] = lq_random (x / 64, y / 64, c) * (v > 0 ? 0.7f : 1);
  pixel[3] = lq_saturate (radius - hypotf (u, v));
}

GeglBuffer *
make_photograph (int width, int height, const char *format)
{
  return shade (shade_photograph, width, height, format);
}

static GeglBuffer *
make_cloud (int width, int height, const char *format)
{
  return shade (shade_cloud, width, height, format);
}

static GeglBuffer *
make_noise (int width, int height, const char *format)
{
  return shade (shade_noise, width, height, format);
}

static GeglBuffer *
make_sprites (int width, int height, const char *format)
{
  return shade (shade_sprites, width, height, format);
}

const Sample samples[] = {
  { "icon", make_sprites, 64, 64, BYTES },
  { "sprite sheet", make_sprites, 1024, 1024, BYTES },
  { "small text", make_small_text, 1280, 720, BYTES },
  { "soft cloud", make_cloud, 1280, 720, BYTES },
  { "noisy alpha", make_noise, 1280, 720, BYTES },
  { "24 MP photograph", make_photograph, 6000, 4000, "R'G'B' u8" },
  { "16-bit lettering", make_lettering, 1920, 1080, "R'G'B'A u16" },
  { "float lettering", make_lettering, 1920, 1080, "RGBA float" },
  { 0 },
};
