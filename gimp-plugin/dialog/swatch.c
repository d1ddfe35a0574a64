#include <math.h>

#include "dialog/parts.h"
#include "dialog/samples.h"
#include "layers/pixels.h"

#define WIDTH 232
#define HEIGHT 176
/* The size of effects on a sample, as on lettering 150 pixels high. */
#define SAMPLE_SCALE 0.7
/* How much of the swatch a layer fills. */
#define LAYER_SHARE 0.86

/* The choices of what to show, after those of LqSampleKind. */
enum
{
  SHOW_LAYER = LQ_SAMPLE_SCENE + 1,
  SHOW_BEST,
  N_CHOICES
};

typedef struct
{
  LqEditor *editor;
  GimpLayer *layer;
  GtkWidget *image, *handles, *choice;
  GdkPixbuf *samples[SHOW_BEST], *sample; /* the last is the one on show */
  double layer_scale;
  LqBinding held; /* the X of the point being dragged; its param is NULL if there is none */
} Swatch;

static void
free_samples (Swatch *swatch)
{
  for (int choice = 0; choice < SHOW_BEST; choice++)
    g_clear_object (&swatch->samples[choice]);
}

/* Steps `binding`, whose param starts as NULL, to the X of the page's next point that is in use. */
static gboolean
next_point (LqBinding *binding)
{
  const LqSchema *schema = binding->settings ? binding->settings->schema : NULL;

  if (!schema)
    return FALSE;
  for (binding->param = binding->param ? binding->param + 1 : schema->params;
       binding->param < schema->params + schema->n_params; binding->param++)
    if (binding->param->unit == LQ_UNIT_BOX_X && lq_settings_uses (binding->settings, binding->param))
      return TRUE;
  return FALSE;
}

/* Reading a large layer takes a moment, so that waits until it is to be shown. FALSE if the layer is gone. */
static gboolean
read_layer (Swatch *swatch)
{
  if (swatch->samples[SHOW_LAYER])
    return TRUE;
  if (!gimp_item_is_valid (GIMP_ITEM (swatch->layer)))
    return FALSE;

  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (GIMP_DRAWABLE (swatch->layer));
  double width = gegl_buffer_get_width (pixels), height = gegl_buffer_get_height (pixels);
  double scale = MIN (1, LAYER_SHARE * MIN (WIDTH / width, HEIGHT / height));
  GeglRectangle box = { 0, 0, (int) ceil (width * scale), (int) ceil (height * scale) };

  swatch->layer_scale = scale;
  swatch->samples[SHOW_LAYER] = lq_pixbuf_from_buffer (pixels, &box, scale);
  return TRUE;
}

static gboolean
repaints (gconstpointer effect, gconstpointer unused)
{
  return ((const LqSettings *) effect)->schema->tier == LQ_TIER_REPAINT && lq_int (effect, "enabled");
}

/* The layer itself is best for placing a light, and for the effects that work from its colors. */
static int
choose_sample (Swatch *swatch, const LqStyle *style)
{
  int choice = gtk_combo_box_get_active (GTK_COMBO_BOX (swatch->choice)), best = lq_sample_for (style);

  if (choice == SHOW_BEST)
    choice = g_ptr_array_find_with_equal_func (style->effects, NULL, repaints, NULL)
                     || next_point (&(LqBinding) { swatch->editor, swatch->editor->page })
                 ? SHOW_LAYER
                 : best;
  return choice != SHOW_LAYER || read_layer (swatch) ? choice : best;
}

static void
repaint (GtkWidget *column)
{
  Swatch *swatch = lq_state_of (column);
  g_autoptr (LqStyle) style = lq_editor_result (swatch->editor);
  int choice = choose_sample (swatch, style);

  swatch->sample = swatch->samples[choice];
  lq_sample_request (swatch->image, swatch->sample, style,
                     choice == SHOW_LAYER ? swatch->layer_scale : SAMPLE_SCALE / swatch->editor->scale, WIDTH,
                     HEIGHT);
  gtk_widget_queue_draw (swatch->handles);
}

/* A point beyond the swatch keeps its handle at the border. */
static void
locate (const Swatch *swatch, const LqBinding *point, double *x, double *y)
{
  *x = WIDTH / 2.0 + (lq_binding_number (point) - 0.5) * gdk_pixbuf_get_width (swatch->sample);
  *y = HEIGHT / 2.0
       + (lq_number (point->settings, point->param[1].name) - 0.5) * gdk_pixbuf_get_height (swatch->sample);
  *x = CLAMP (*x, 0, WIDTH);
  *y = CLAMP (*y, 0, HEIGHT);
}

static gboolean
draw_handles (GtkWidget *area, cairo_t *cr, const Swatch *swatch)
{
  for (LqBinding point = { swatch->editor, swatch->editor->page }; next_point (&point);)
    {
      double x = 0, y = 0;

      locate (swatch, &point, &x, &y);
      cairo_arc (cr, x, y, 7, 0, 2 * G_PI);
      cairo_set_source_rgb (cr, 1, 0.93, 0.55);
      cairo_fill_preserve (cr);
      cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
      cairo_stroke (cr);
    }
  return TRUE;
}

static void
drag_handle (gpointer data, double x, double y, const GdkEventButton *press)
{
  Swatch *swatch = data;
  double least = INFINITY;

  if (press)
    swatch->held.param = NULL;
  for (LqBinding point = { swatch->editor, swatch->editor->page }; press && next_point (&point);)
    {
      double point_x = 0, point_y = 0;

      locate (swatch, &point, &point_x, &point_y);
      if (hypot (point_x - x, point_y - y) < least)
        {
          least = hypot (point_x - x, point_y - y);
          swatch->held = point;
        }
    }
  if (!swatch->held.param || swatch->held.settings != swatch->editor->page)
    return;
  lq_binding_set_number (&swatch->held,
                         round (50 + 100 * (x - WIDTH / 2.0) / gdk_pixbuf_get_width (swatch->sample)) / 100);
  lq_binding_set_number (&(LqBinding) { swatch->editor, swatch->held.settings, swatch->held.param + 1 },
                         round (50 + 100 * (y - HEIGHT / 2.0) / gdk_pixbuf_get_height (swatch->sample))
                             / 100);
}

GtkWidget *
lq_swatch_new (LqEditor *editor, GimpLayer *layer)
{
  static const char *const labels[N_CHOICES] = { N_ ("Letters"), N_ ("Shape"), N_ ("Picture"),
                                                 N_ ("This layer"), N_ ("Automatic sample") };
  GtkWidget *column = lq_column_new (), *overlay = lq_pack (column, gtk_overlay_new ());
  Swatch *swatch = lq_state_attach (column, sizeof *swatch);

  *swatch = (Swatch) { editor, layer, gtk_image_new (),
                       lq_drag_area_new (WIDTH, HEIGHT, G_CALLBACK (draw_handles), drag_handle, swatch),
                       lq_pack (column, gtk_combo_box_text_new ()) };
  gtk_widget_set_halign (overlay, GTK_ALIGN_CENTER);
  gtk_container_add (GTK_CONTAINER (overlay), swatch->image);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), swatch->handles);
  for (int kind = 0; kind < SHOW_LAYER; kind++)
    swatch->samples[kind] = lq_sample_new (kind, WIDTH, HEIGHT);
  for (int choice = 0; choice < N_CHOICES; choice++)
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (swatch->choice), _ (labels[choice]));
  gtk_combo_box_set_active (GTK_COMBO_BOX (swatch->choice), SHOW_BEST);
  g_signal_connect_swapped (swatch->choice, "changed", G_CALLBACK (repaint), column);
  g_signal_connect_object (editor, "turned", G_CALLBACK (repaint), column, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (column, "destroy", G_CALLBACK (free_samples), swatch);
  lq_follow (editor, column, repaint);
  return column;
}
