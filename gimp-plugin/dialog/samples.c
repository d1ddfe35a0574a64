#include "dialog/samples.h"

#include <math.h>

#include "layers/pixels.h"
#include "style/json.h"

#define GROUND_COLOR 0x6e737dff
/* Samples are drawn for a picture of this shape, in which effects have their full size. */
#define FULL_WIDTH 310.0
#define FULL_HEIGHT 220.0

typedef struct
{
  GdkPixbuf *sample, *picture;
  LqStyle *style;
  LqSampleDone *done;
  gpointer data;
} Request;

static GThreadPool *painter;

static LqSampleKind
sample_for_effect (const LqSettings *effect)
{
  const LqSchema *schema = effect->schema;

  return schema->shows_scene_when && lq_settings_meet (effect, schema->shows_scene_when) ? LQ_SAMPLE_SCENE
                                                                                         : schema->sample;
}

LqSampleKind
lq_sample_for (const LqStyle *style)
{
  guint wanted = 0;

  for (guint i = 0; i < style->effects->len; i++)
    if (((LqSettings *) style->effects->pdata[i])->enabled)
      wanted |= 1U << sample_for_effect (style->effects->pdata[i]);
  if (wanted == 1U << LQ_SAMPLE_SCENE)
    return LQ_SAMPLE_SCENE;
  return wanted & 1U << LQ_SAMPLE_SHAPE ? LQ_SAMPLE_SHAPE : LQ_SAMPLE_LETTERS;
}

/* Each of these draws in a box 100 wide and 100 high. */

static void
draw_letters (cairo_t *cr)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 200px");
  PangoRectangle ink;

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, "Aa", -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_translate (cr, 50, 50);
  cairo_scale (cr, 100.0 / MAX (ink.width, 1), 100.0 / MAX (ink.width, 1));
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_set_source_rgb (cr, 0.24, 0.56, 0.93);
  cairo_fill (cr);
}

/* A plump star. */
static void
draw_shape (cairo_t *cr)
{
  for (int corner = 0; corner < 10; corner++)
    {
      double radius = corner % 2 ? 19 : 33, angle = corner * G_PI / 5;

      cairo_line_to (cr, 50 + radius * sin (angle), 53 - radius * cos (angle));
    }
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, 0.96, 0.55, 0.2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 14);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

/* Hills at sunset. */
static void
draw_scene (cairo_t *cr)
{
  cairo_pattern_t *sky = cairo_pattern_create_linear (0, 10, 0, 65);

  cairo_pattern_add_color_stop_rgb (sky, 0, 0.25, 0.45, 0.8);
  cairo_pattern_add_color_stop_rgb (sky, 1, 1, 0.7, 0.45);
  cairo_set_source (cr, sky);
  cairo_paint (cr);
  cairo_pattern_destroy (sky);
  cairo_arc (cr, 33, 43, 9, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, 1, 0.97, 0.82);
  cairo_fill (cr);
  for (int ridge = 0; ridge < 3; ridge++)
    {
      cairo_move_to (cr, -20, 120);
      for (int x = -20; x <= 120; x++)
        cairo_line_to (cr, x,
                       54 + 12 * ridge + 6 * sin (x / (9.0 + 4 * ridge) + 2 * ridge) + 1.5 * sin (x / 3.1));
      cairo_line_to (cr, 120, 120);
      cairo_set_source_rgb (cr, 0.45 - 0.17 * ridge, 0.4 - 0.07 * ridge, 0.55 - 0.17 * ridge);
      cairo_fill (cr);
    }
}

double
lq_sample_scale (int width, int height)
{
  return MIN (width / FULL_WIDTH, height / FULL_HEIGHT);
}

GdkPixbuf *
lq_ground_new (const LqStyle *style, int width, int height)
{
  if (style && lq_style_shows_backdrop (style) && lq_sample_for (style) != LQ_SAMPLE_SCENE)
    return lq_sample_new (LQ_SAMPLE_SCENE, width, height);

  GdkPixbuf *ground = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);

  gdk_pixbuf_fill (ground, GROUND_COLOR);
  return ground;
}

GdkPixbuf *
lq_sample_new (LqSampleKind kind, int width, int height)
{
  static void (*const drawings[]) (cairo_t *) = { draw_letters, draw_shape, draw_scene };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  double side = kind == LQ_SAMPLE_SCENE
                    ? MAX (width, height)
                    : lq_sample_scale (width, height)
                          * (kind == LQ_SAMPLE_LETTERS ? 0.78 * FULL_WIDTH : 0.9 * FULL_HEIGHT);
  GdkPixbuf *sample = NULL;

  cairo_translate (cr, (width - side) / 2, (height - side) / 2);
  cairo_scale (cr, side / 100, side / 100);
  drawings[kind](cr);
  cairo_destroy (cr);
  sample = gdk_pixbuf_get_from_surface (surface, 0, 0, width, height);
  cairo_surface_destroy (surface);
  return sample;
}

static gboolean
deliver (gpointer data)
{
  Request *request = data;

  if (painter)
    request->done (request->data, request->picture);
  g_object_unref (request->sample);
  g_object_unref (request->picture);
  lq_style_free (request->style);
  g_free (request);
  return G_SOURCE_REMOVE;
}

static GeglNode *
new_source (GeglNode *graph, GeglBuffer *pixels)
{
  return gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", pixels, NULL);
}

/* The picture starts as a copy of the backdrop. */
static void
paint (gpointer data, gpointer unused)
{
  Request *request = data;
  g_autofree char *json = lq_style_to_json (request->style);
  g_autoptr (GeglBuffer) layer = lq_buffer_from_pixbuf (request->sample),
                         ground = lq_buffer_from_pixbuf (request->picture);
  GeglRectangle area = *gegl_buffer_get_extent (ground);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *styled = gegl_node_new_child (graph, "operation", "lacquer:composite", "style", json, NULL);

  area.x = (gegl_buffer_get_width (layer) - area.width) / 2;
  area.y = (gegl_buffer_get_height (layer) - area.height) / 2;
  gegl_node_link_many (new_source (graph, ground),
                       gegl_node_new_child (graph, "operation", "gegl:translate", "x", (double) area.x, "y",
                                            (double) area.y, NULL),
                       styled, NULL);
  gegl_node_connect (new_source (graph, layer), "output", styled, "aux");
  gegl_node_blit (styled, 1, &area, gimp_pixbuf_get_format (request->picture),
                  gdk_pixbuf_get_pixels (request->picture), gdk_pixbuf_get_rowstride (request->picture),
                  GEGL_BLIT_DEFAULT);
  g_idle_add (deliver, request);
}

void
lq_sample_request (GdkPixbuf *sample, GdkPixbuf *backdrop, LqStyle *style, LqSampleDone *done, gpointer data)
{
  Request request = { g_object_ref (sample), gdk_pixbuf_copy (backdrop), style, done, data };

  if (!painter)
    painter = g_thread_pool_new (paint, NULL, 1, FALSE, NULL);
  g_thread_pool_push (painter, g_memdup2 (&request, sizeof request), NULL);
}

void
lq_samples_finish (void)
{
  if (painter)
    g_thread_pool_free (g_steal_pointer (&painter), TRUE, TRUE);
}
