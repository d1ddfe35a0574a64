#include "dialog/samples.h"

#include <math.h>
#include <string.h>

#include "layers/pixels.h"

/* Dark and light effects both show on it. */
#define GROUND_COLOR 0x6e737d

typedef struct
{
  GtkWidget *image;
  GCancellable *superseded;
  GdkPixbuf *sample, *picture;
  LqStyle *style;
  int width, height;
  gint64 order;
} Request;

static GThreadPool *painter;

static LqSampleKind
sample_for_effect (const LqSettings *effect)
{
  static const char *const for_pictures[] = { "rain", "vignette", "haze", "light-shafts", NULL };

  if (strcmp (effect->schema->name, "toon") == 0)
    return lq_is (effect, "content", "photograph") ? LQ_SAMPLE_SCENE : LQ_SAMPLE_SHAPE;
  return g_strv_contains (for_pictures, effect->schema->name) ? LQ_SAMPLE_SCENE : LQ_SAMPLE_LETTERS;
}

LqSampleKind
lq_sample_for (const LqStyle *style)
{
  guint wanted = 0;

  for (guint i = 0; i < style->effects->len; i++)
    if (lq_int (style->effects->pdata[i], "enabled"))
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

GdkPixbuf *
lq_sample_new (LqSampleKind kind, int width, int height)
{
  static void (*const drawings[]) (cairo_t *) = { draw_letters, draw_shape, draw_scene };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  double side = kind == LQ_SAMPLE_SCENE ? width : kind == LQ_SAMPLE_LETTERS ? 0.78 * width : 0.9 * height;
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

  /* A picture that is already stale is still nearer than the one on show. */
  if (request->picture)
    gtk_image_set_from_pixbuf (GTK_IMAGE (request->image), request->picture);
  g_object_unref (request->image);
  g_object_unref (request->superseded);
  g_object_unref (request->sample);
  g_clear_object (&request->picture);
  lq_style_free (request->style);
  g_free (request);
  return G_SOURCE_REMOVE;
}

static void
paint (gpointer data, gpointer unused)
{
  Request *request = data;

  if (!g_cancellable_is_cancelled (request->superseded))
    {
      GeglRectangle area = { (gdk_pixbuf_get_width (request->sample) - request->width) / 2,
                             (gdk_pixbuf_get_height (request->sample) - request->height) / 2, request->width,
                             request->height };
      g_autoptr (GdkPixbuf) clear = lq_render_pixbuf (request->sample, request->style, &area);

      request->picture =
          gdk_pixbuf_composite_color_simple (clear, area.width, area.height, GDK_INTERP_NEAREST, 255,
                                             GIMP_CHECK_SIZE, GROUND_COLOR, GROUND_COLOR);
    }
  g_idle_add (deliver, request);
}

/* The swatch, which is larger, goes before the library's thumbnails. */
static int
compare_urgency (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Request *a = first, *b = second;

  return a->width != b->width ? b->width - a->width : (int) (a->order - b->order);
}

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

static void
drop_request (GtkWidget *image)
{
  g_object_set_data (G_OBJECT (image), "request", NULL);
}

void
lq_sample_request (GtkWidget *image, GdkPixbuf *sample, const LqStyle *style, double scale, int width,
                   int height)
{
  static gint64 count;
  Request *request = g_new (Request, 1);

  *request = (Request) { g_object_ref (image),
                         g_cancellable_new (),
                         g_object_ref (sample),
                         NULL,
                         lq_style_copy (style),
                         width,
                         height,
                         count++ };
  lq_style_scale (request->style, scale);
  if (!g_object_get_data (G_OBJECT (image), "request"))
    g_signal_connect (image, "destroy", G_CALLBACK (drop_request), NULL);
  g_object_set_data_full (G_OBJECT (image), "request", g_object_ref (request->superseded), cancel_and_unref);
  gtk_widget_set_size_request (image, width, height);
  if (!painter)
    {
      painter = g_thread_pool_new (paint, NULL, 1, FALSE, NULL);
      g_thread_pool_set_sort_function (painter, compare_urgency, NULL);
    }
  g_thread_pool_push (painter, request, NULL);
}

void
lq_samples_finish (void)
{
  if (painter)
    g_thread_pool_free (g_steal_pointer (&painter), TRUE, TRUE);
}
