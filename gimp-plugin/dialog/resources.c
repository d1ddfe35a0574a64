#include "dialog/resources.h"

#include <math.h>

#include "style/pattern.h"

#define TILE_WIDTH 92
#define GRADIENT_TILE_HEIGHT 26
#define PATTERN_TILE_HEIGHT 48
#define N_GRADIENT_SAMPLES 257
#define GRADIENT_TOLERANCE (1.5 / 255)
/* Sets the names of GIMP's gradients and patterns apart from Lacquer's stock ones. */
#define GIMP_PREFIX "gimp:"

void
lq_paint_gradient (cairo_t *cr, const LqGradient *gradient, LqInterpolation interpolation, double smoothness,
                   int width, int height)
{
  g_autofree LqColor *colors = g_new (LqColor, width);

  lq_gradient_sample (gradient, interpolation, smoothness, width, colors);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  lq_paint_checks (cr);
  for (int x = 0; x < width; x++)
    {
      cairo_set_source_rgba (cr, colors[x].r, colors[x].g, colors[x].b, colors[x].a);
      cairo_rectangle (cr, x, 0, 1, height);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

/* Adds stops between two samples until straight lines are within the tolerance (Douglas and Peucker, 1973).
 */
static void
add_stops_between (LqGradient *gradient, const LqColor *samples, int count, int first, int last)
{
  const LqColor a = samples[first], b = samples[last];
  double worst = GRADIENT_TOLERANCE;
  int split = 0;

  for (int i = first + 1; i < last; i++)
    {
      double t = (double) (i - first) / (last - first);
      double error = MAX (
          MAX (fabs (a.r + t * (b.r - a.r) - samples[i].r), fabs (a.g + t * (b.g - a.g) - samples[i].g)),
          MAX (fabs (a.b + t * (b.b - a.b) - samples[i].b), fabs (a.a + t * (b.a - a.a) - samples[i].a)));

      if (error > worst)
        {
          worst = error;
          split = i;
        }
    }
  if (split == 0)
    {
      g_array_append_vals (gradient->colors, &(LqStop) { (double) last / (count - 1), 0.5, b }, 1);
      return;
    }
  add_stops_between (gradient, samples, count, first, split);
  add_stops_between (gradient, samples, count, split, last);
}

/* NULL if GIMP has no such gradient. */
static LqGradient *
sample_gimp_gradient (const char *name, int count)
{
  GimpGradient *source = gimp_gradient_get_by_name (name);
  GeglColor **colors = source ? gimp_gradient_get_uniform_samples (source, count, FALSE) : NULL;

  if (!colors)
    return NULL;

  g_autofree LqColor *samples = g_new0 (LqColor, count);
  LqGradient *gradient = lq_gradient_new ();

  for (int i = 0; i < count; i++)
    samples[i] = lq_color_from_gegl (colors[i]);
  gimp_color_array_free (colors);
  g_array_append_vals (gradient->colors, &(LqStop) { 0, 0.5, samples[0] }, 1);
  add_stops_between (gradient, samples, count, 0, count - 1);
  return gradient;
}

/* `key` is a style's text for a gradient, or a prefixed name of GIMP's. NULL if it is unusable. */
static LqGradient *
load_gradient (const char *key, int n_samples)
{
  return g_str_has_prefix (key, GIMP_PREFIX) ? sample_gimp_gradient (key + strlen (GIMP_PREFIX), n_samples)
                                             : lq_gradient_parse (key, NULL);
}

static char *
gradient_text (const char *key)
{
  g_autoptr (LqGradient) gradient = load_gradient (key, N_GRADIENT_SAMPLES);

  return gradient ? lq_gradient_to_text (gradient) : NULL;
}

static cairo_surface_t *
new_gradient_picture (GtkWidget *grid, const char *key)
{
  g_autoptr (LqGradient) gradient = load_gradient (key, TILE_WIDTH / 3);
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, TILE_WIDTH, GRADIENT_TILE_HEIGHT);
  cairo_t *cr = cairo_create (picture);

  if (gradient)
    lq_paint_gradient (cr, gradient, LQ_INTERPOLATION_CLASSIC, 0, TILE_WIDTH, GRADIENT_TILE_HEIGHT);
  cairo_destroy (cr);
  return picture;
}

static void
fill_with_gradients (GtkWidget *grid)
{
  g_autofree GimpGradient **gradients = gimp_gradients_get_list ("");

  for (int i = 0; lq_stock_gradients[i].nick; i++)
    lq_picker_add (grid, lq_stock_gradient_texts[i], _ (lq_stock_gradients[i].label),
                   new_gradient_picture (grid, lq_stock_gradient_texts[i]));
  for (GimpGradient **source = gradients; *source; source++)
    {
      g_autofree char *name = gimp_resource_get_name (GIMP_RESOURCE (*source));
      g_autofree char *key = g_strconcat (GIMP_PREFIX, name, NULL);

      lq_picker_add (grid, key, name, new_gradient_picture (grid, key));
    }
}

/* The stops of GIMP's gradients are fitted with straight lines, which a spline would bend. */
static void
straighten (const LqBinding *binding, const char *key)
{
  LqBinding smoothness = lq_binding_sibling (binding, LQ_ROLE_SMOOTHNESS);

  if (smoothness.param && g_str_has_prefix (key, GIMP_PREFIX))
    lq_binding_set_number (&smoothness, 0);
}

const LqPickerSource lq_gradients = { fill_with_gradients, gradient_text, straighten, "gradients",
                                      new_gradient_picture };

/* `key` is a style's text for a pattern, or a prefixed name of GIMP's. NULL if it is empty or unusable. */
static LqPattern *
load_pattern (const char *key)
{
  if (!g_str_has_prefix (key, GIMP_PREFIX))
    return lq_pattern_parse (key, NULL);

  const Babl *format = babl_format ("R'G'B'A u8");
  GimpPattern *source = gimp_pattern_get_by_name (key + strlen (GIMP_PREFIX));
  g_autoptr (GeglBuffer) buffer = source ? gimp_pattern_get_buffer (source, 0, 0, format) : NULL;
  LqPattern *pattern =
      buffer ? lq_pattern_new (gegl_buffer_get_width (buffer), gegl_buffer_get_height (buffer), NULL) : NULL;

  if (pattern)
    gegl_buffer_get (buffer, NULL, 1, format, pattern->pixels, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  return pattern;
}

static char *
pattern_text (const char *key)
{
  g_autoptr (LqPattern) pattern = load_pattern (key);

  if (!pattern)
    return NULL;
  return g_str_has_prefix (key, GIMP_PREFIX) ? lq_pattern_to_text (pattern) : g_strdup (key);
}

static cairo_surface_t *
new_pattern_picture (const char *key)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, TILE_WIDTH, PATTERN_TILE_HEIGHT);
  cairo_t *cr = cairo_create (picture);
  g_autoptr (LqPattern) pattern = load_pattern (key);

  lq_paint_checks (cr);
  if (pattern)
    {
      g_autoptr (GdkPixbuf) tile =
          gdk_pixbuf_new_from_data (pattern->pixels, GDK_COLORSPACE_RGB, TRUE, 8, pattern->width,
                                    pattern->height, 4 * pattern->width, NULL, NULL);

      gdk_cairo_set_source_pixbuf (cr, tile, 0, 0);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
      cairo_paint (cr);
    }
  cairo_destroy (cr);
  return picture;
}

static void
fill_with_patterns (GtkWidget *grid)
{
  g_autofree GimpPattern **patterns = gimp_patterns_get_list ("");

  for (const LqChoice *stock = lq_stock_patterns; stock->nick; stock++)
    lq_picker_add (grid, stock->nick, _ (stock->label), new_pattern_picture (stock->nick));
  for (GimpPattern **pattern = patterns; *pattern; pattern++)
    {
      g_autofree char *name = gimp_resource_get_name (GIMP_RESOURCE (*pattern));
      g_autofree char *key = g_strconcat (GIMP_PREFIX, name, NULL);

      lq_picker_add (grid, key, name, new_pattern_picture (key));
    }
}

static void
sync_pattern_picture (GtkWidget *image)
{
  const char *text = lq_binding_text (lq_state_of (image));

  /* Holding a reference to the text keeps another from being put at its address. */
  if (text == g_object_get_data (G_OBJECT (image), "shown"))
    return;
  g_object_set_data_full (G_OBJECT (image), "shown", g_ref_string_acquire ((char *) text),
                          (GDestroyNotify) g_ref_string_release);

  cairo_surface_t *picture = new_pattern_picture (text);

  gtk_image_set_from_surface (GTK_IMAGE (image), picture);
  cairo_surface_destroy (picture);
}

GtkWidget *
lq_pattern_picker_new (const LqBinding *binding)
{
  static const LqPickerSource patterns = { fill_with_patterns, pattern_text };
  GtkWidget *row = lq_row_new (), *image = lq_pack (row, gtk_image_new ());

  lq_binding_attach (image, binding, sizeof *binding);
  lq_follow (binding->editor, image, sync_pattern_picture);
  lq_pack_expanding (row, lq_picker_new (binding, _ ("Patter_ns…"), &patterns));
  return row;
}
