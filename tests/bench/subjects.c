#include "subjects.h"

#include <glob.h>
#include <math.h>

#include "kernels/maths.h"
#include "support/draw.h"

#define PANGRAMS "Sphinx of black quartz, judge my vow. Pack my box with five dozen liquor jugs. "

const char *const artworks[] = { LARGE_SANS, DENSE_SERIF, "script",         "sans paragraph", "serif page",
                                 "icons",    "sprites",   "furry cut-outs", PHOTOGRAPH,       NULL };

static const struct
{
  const char *name, *font, *text; /* without a text, pangrams fill the frame */
  double lines;                   /* the frame's height over the type's size */
} type[] = {
  { LARGE_SANS, "DejaVu Sans Bold", "Lacquer &\nlayer styles\nQuick 2468", 3.5 },
  { DENSE_SERIF, "Nimbus Roman,",
    "Black quartz sphinx\njudges my five vows\nWaltz, bad nymphs,\nfor quick jigs vex 38", 4.6 },
  { "script", "Dancing Script Bold",
    "Happy Birthday to\nour dear Josephine,\nwith love & wishes\nfrom all the family", 4.8 },
  { "sans paragraph", "Nimbus Sans", NULL, 12 },
  { "serif page", "Nimbus Roman,", NULL, 24 },
  { "small text", "DejaVu Sans Bold", NULL, 45 },
};

/* Pictures that are laid side by side, at their own size. Those that are larger than `side` are left out. */
static const struct
{
  const char *name, *pattern;
  int side;
} sheets[] = {
  { "icons", "/usr/share/icons/Adwaita/scalable/*/*.svg", 128 },
  { "sprites", "/usr/share/games/supertux2/images/creatures/*/*.png", 100 },
  { "furry cut-outs", "/usr/share/tuxpaint/stamps/animals/mammals/*/*.png", 460 },
};

#define PHOTOGRAPH_FILE "/usr/share/wallpapers/Path/contents/images/2560x1600.jpg"

static void
set_type (GeglBuffer *buffer, const char *font, const char *text, double size)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (GString) words = g_string_new (text);
  const GeglRectangle *all = gegl_buffer_get_extent (buffer);
  GeglColor *color = gegl_color_new ("#d9a441");

  while (!text && (double) words->len < 3.0 * all->width * all->height / (size * size))
    g_string_append (words, PANGRAMS);
  gegl_node_blit_buffer (gegl_node_new_child (graph, "operation", "gegl:text", "string", words->str, "font",
                                              font, "color", color, "size", size, "wrap", all->width,
                                              "alignment", 1, NULL),
                         buffer, NULL, 0, GEGL_ABYSS_NONE);
  g_object_unref (color);
}

static GeglNode *
load (GeglNode *graph, const char *path)
{
  return gegl_node_new_child (graph, "operation", "gegl:load", "path", path, NULL);
}

/* Draws the node's output, scaled, with its corner at that of `place`. */
static void
stamp (GeglBuffer *buffer, GeglNode *node, double scale, const GeglRectangle *place)
{
  g_autofree guint32 *pixels = g_new (guint32, (gsize) place->width * place->height);

  gegl_node_blit (node, scale, GEGL_RECTANGLE (0, 0, place->width, place->height), babl_format (BYTES),
                  pixels, GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
  gegl_buffer_set (buffer, place, 0, babl_format (BYTES), pixels, GEGL_AUTO_ROWSTRIDE);
}

static void
lay_out_sheet (GeglBuffer *buffer, const char *pattern, int side)
{
  const GeglRectangle *all = gegl_buffer_get_extent (buffer);
  glob_t files;

  if (glob (pattern, 0, NULL, &files) != 0)
    g_error ("Nothing matches %s. tools/bench installs it.", pattern);
  for (int i = 0, x = 0, y = 0, bottom = 0; y < all->height; i++)
    {
      g_autoptr (GeglNode) graph = gegl_node_new ();
      /* Neighbours are often frames of one animation. */
      GeglNode *picture = load (graph, files.gl_pathv[(gsize) i * 7919 % files.gl_pathc]);
      GeglRectangle box = gegl_node_get_bounding_box (picture);

      if (MAX (box.width, box.height) > side)
        continue;
      if (x + box.width > all->width)
        x = 0, y = bottom;
      stamp (buffer, picture, 1, GEGL_RECTANGLE (x, y, box.width, box.height));
      x += box.width;
      bottom = MAX (bottom, y + box.height);
    }
  globfree (&files);
}

typedef void Shader (int x, int y, int width, float *pixel);

static void
shade (GeglBuffer *buffer, Shader *shader, int width, int height)
{
  g_autoptr (Picture) row = picture_new (width, 1);

  for (int y = 0; y < height; y++)
    {
      for (int x = 0; x < width; x++)
        shader (x, y, width, row->pixels[x]);
      gegl_buffer_set (buffer, GEGL_RECTANGLE (0, y, width, 1), 0, babl_format (PICTURE_FORMAT), row->pixels,
                       GEGL_AUTO_ROWSTRIDE);
    }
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

static const struct
{
  const char *name;
  Shader *shader;
} shaded[] = { { "soft cloud", shade_cloud }, { "noisy alpha", shade_noise }, { "blobs", shade_sprites } };

GeglBuffer *
make_subject (const char *name, int width, int height, const char *format)
{
  GeglBuffer *buffer = gegl_buffer_new (GEGL_RECTANGLE (0, 0, width, height), babl_format (format));
  g_autoptr (GeglNode) graph = gegl_node_new ();

  for (guint i = 0; i < G_N_ELEMENTS (type); i++)
    if (g_str_equal (name, type[i].name))
      set_type (buffer, type[i].font, type[i].text, height / type[i].lines);
  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
    if (g_str_equal (name, sheets[i].name))
      lay_out_sheet (buffer, sheets[i].pattern, sheets[i].side);
  for (guint i = 0; i < G_N_ELEMENTS (shaded); i++)
    if (g_str_equal (name, shaded[i].name))
      shade (buffer, shaded[i].shader, width, height);
  if (g_str_equal (name, PHOTOGRAPH))
    stamp (buffer, load (graph, PHOTOGRAPH_FILE), MAX (width / 2560.0, height / 1600.0),
           gegl_buffer_get_extent (buffer));
  return buffer;
}
