#include <math.h>

#include "dialog/handles.h"
#include "dialog/layer-sample.h"
#include "dialog/memory.h"
#include "dialog/parts.h"
#include "dialog/samples.h"
#include "image/thickness.h"
#include "library/fit.h"

/* How much of the swatch a layer fills. */
#define LAYER_SHARE 0.86

/* The choices of what to show, after those of LqSampleKind. */
enum
{
  SHOW_LAYER = LQ_N_SAMPLES,
  SHOW_BACKDROP,
  SHOW_BEST,
  N_CHOICES
};

typedef struct
{
  LqEditor *editor;
  GtkWidget *area, *choice;
  LqLayerSample own;
  GdkPixbuf *picture; /* NULL until the first is drawn */
  LqView view;        /* of the last that was asked for */
  LqGrip grip;
  gboolean is_stale, is_painting;
} Swatch;

static gboolean
repaints (gconstpointer effect, gconstpointer unused)
{
  return ((const LqSettings *) effect)->schema->tier == LQ_TIER_REPAINT
         && ((const LqSettings *) effect)->enabled;
}

/* The layer itself is best for placing a light, and for the effects that work from its colors. */
static int
choose_sample (Swatch *swatch, const LqDraft *draft)
{
  int choice = gtk_combo_box_get_active (GTK_COMBO_BOX (swatch->choice)), best = lq_sample_for (draft->style);

  if (choice == SHOW_BEST)
    choice = g_ptr_array_find_with_equal_func (draft->style->effects, NULL, repaints, NULL)
                     || lq_page_has_points (swatch->editor)
                 ? SHOW_LAYER
                 : best;
  return choice < SHOW_LAYER || lq_layer_sample_read (&swatch->own, draft->layer, choice == SHOW_BACKDROP)
             ? choice
             : best;
}

static void
take_picture (gpointer data, GdkPixbuf *picture)
{
  Swatch *swatch = data;

  g_set_object (&swatch->picture, picture);
  swatch->is_painting = FALSE;
  gtk_widget_queue_draw (swatch->area);
}

/* A sample stands for shapes as thick as the layer's, so that a style which suits the layer suits it too. */
static void
paint (Swatch *swatch, int width, int height)
{
  const LqDraft *draft = lq_editor_result (swatch->editor);
  int choice = choose_sample (swatch, draft);
  LqStyle *style = lq_style_copy (draft->style);
  g_autoptr (GdkPixbuf) sample = NULL, backdrop = NULL;
  double scale = lq_sample_scale (width, height);

  if (choice >= SHOW_LAYER)
    {
      double own_width = gdk_pixbuf_get_width (swatch->own.layer),
             own_height = gdk_pixbuf_get_height (swatch->own.layer);
      double zoom = MIN (1, LAYER_SHARE * MIN (width / own_width, height / own_height));

      sample = gdk_pixbuf_scale_simple (swatch->own.layer, (int) ceil (zoom * own_width),
                                        (int) ceil (zoom * own_height), GDK_INTERP_BILINEAR);
      backdrop =
          choice == SHOW_BACKDROP ? lq_layer_sample_backdrop (&swatch->own, zoom, width, height) : NULL;
      scale = zoom * swatch->own.scale;
    }
  else
    sample = lq_sample_new (choice, width, height);
  if (choice < LQ_SAMPLE_SCENE)
    scale /= lq_fit_factor (LQ_LETTERING_THICKNESS, lq_layer_thickness (draft->layer));
  backdrop = backdrop ? backdrop : lq_ground_new (style, width, height);
  swatch->view =
      (LqView) { width, height, gdk_pixbuf_get_width (sample), gdk_pixbuf_get_height (sample), scale };
  swatch->is_stale = FALSE;
  swatch->is_painting = TRUE;
  lq_style_scale (style, scale);
  lq_sample_request (sample, backdrop, style, take_picture, swatch);
}

/* A stale picture stays on show until the next has come. */
static gboolean
draw (GtkWidget *area, cairo_t *cr, Swatch *swatch)
{
  int width = gtk_widget_get_allocated_width (area), height = gtk_widget_get_allocated_height (area);

  if (!swatch->is_painting
      && (swatch->is_stale || width != swatch->view.width || height != swatch->view.height))
    paint (swatch, width, height);
  if (swatch->picture)
    {
      gdk_cairo_set_source_pixbuf (cr, swatch->picture, 0, 0);
      cairo_paint (cr);
    }
  lq_draw_points (cr, swatch->editor, &swatch->view);
  return TRUE;
}

static void
refresh (GtkWidget *area)
{
  Swatch *swatch = lq_state_of (area);
  gboolean can_drag = lq_grip_at (swatch->editor, &swatch->view, 0, 0).x.param != NULL;
  g_autoptr (GdkCursor) cursor =
      can_drag ? gdk_cursor_new_from_name (gtk_widget_get_display (area), "move") : NULL;

  swatch->is_stale = TRUE;
  gtk_widget_queue_draw (area);
  gtk_widget_set_tooltip_text (area, can_drag ? _ ("Drag to move the effect") : NULL);
  if (gtk_widget_get_realized (area))
    gdk_window_set_cursor (gtk_widget_get_window (area), cursor);
}

static void
drag (gpointer data, double x, double y, const GdkEventButton *press)
{
  Swatch *swatch = data;

  if (press)
    swatch->grip = lq_grip_at (swatch->editor, &swatch->view, x, y);
  if (swatch->grip.x.param && swatch->grip.x.settings == swatch->editor->page
      && (!press || lq_page_has_points (swatch->editor)))
    lq_grip_move (&swatch->grip, x, y);
}

static void
on_chosen (GtkComboBox *choice, GtkWidget *area)
{
  lq_remember (LQ_WINDOW_TOPIC, "sample", gtk_combo_box_get_active_id (choice), NULL);
  refresh (area);
}

static void
on_destroy (Swatch *swatch)
{
  g_clear_object (&swatch->own.layer);
  g_clear_object (&swatch->own.backdrop);
  g_clear_object (&swatch->picture);
}

GtkWidget *
lq_swatch_new (LqEditor *editor, GtkWidget **choice)
{
  static const char *const labels[N_CHOICES] = { N_ ("Letters"),         N_ ("Shape"),
                                                 N_ ("Picture"),         N_ ("This layer"),
                                                 N_ ("On its backdrop"), N_ ("Automatic sample") };
  Swatch *swatch = g_new0 (Swatch, 1);
  GtkWidget *area = lq_drag_area_new (-1, -1, G_CALLBACK (draw), drag, swatch);
  g_autofree char *last = lq_recall (LQ_WINDOW_TOPIC, "sample");

  *choice = lq_choice_new ();
  *swatch = (Swatch) { editor, area, *choice };
  g_object_set_data_full (G_OBJECT (area), "state", swatch, g_free);
  for (int i = 0; i < N_CHOICES; i++)
    gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (*choice), labels[i], _ (labels[i]));
  if (!last || !gtk_combo_box_set_active_id (GTK_COMBO_BOX (*choice), last))
    gtk_combo_box_set_active (GTK_COMBO_BOX (*choice), SHOW_BEST);
  g_signal_connect (*choice, "changed", G_CALLBACK (on_chosen), area);
  g_signal_connect_swapped (editor, "turned", G_CALLBACK (refresh), area);
  g_signal_connect (area, "realize", G_CALLBACK (refresh), NULL);
  g_signal_connect_swapped (area, "destroy", G_CALLBACK (on_destroy), swatch);
  lq_follow (editor, area, refresh);
  return area;
}
