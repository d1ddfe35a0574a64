#include "dialog/parts.h"
#include "layers/filter.h"
#include "layers/groups.h"

static gboolean
has_mask (GimpLayer *layer)
{
  return gimp_layer_get_mask (layer) != NULL;
}

static gboolean
is_locked (GimpLayer *layer)
{
  return gimp_layer_get_lock_alpha (layer) || gimp_item_get_lock_position (GIMP_ITEM (layer));
}

static gboolean
has_filter_above_style (GimpLayer *layer)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));
  GimpDrawableFilter *style = lq_layer_style_filter (layer);

  return style && filters[0] != style;
}

static gboolean
lacks_colors (GimpLayer *layer)
{
  return !gimp_drawable_is_rgb (GIMP_DRAWABLE (layer));
}

static gboolean
any (GimpLayer **layers, gboolean (*test) (GimpLayer *))
{
  while (*layers && !test (*layers))
    layers++;
  return *layers != NULL;
}

static void
add_notice (GtkWidget *column, const char *text, const char *cure, gboolean *wanted)
{
  lq_pack (column, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  lq_pack (column, lq_paragraph_new (text));
  if (cure)
    {
      GtkWidget *tick = lq_pack (column, gtk_check_button_new_with_mnemonic (cure));

      g_object_set (gtk_bin_get_child (GTK_BIN (tick)), "wrap", TRUE, "max-width-chars", 20, "xalign", 0.0,
                    NULL);
      g_signal_connect (tick, "toggled", G_CALLBACK (gimp_toggle_button_update), wanted);
    }
}

GtkWidget *
lq_notices_new (GimpLayer **layers, LqVerdict *verdict)
{
  GtkWidget *column = lq_column_new ();

  if (any (layers, has_mask))
    add_notice (column, _ ("The layer’s mask cuts off its effects, and they do not follow its edge."),
                _ ("On OK, style a _group around the layer so that they do"), &verdict->follow_masks);
  if (any (layers, lq_group_can_be_cropped))
    add_notice (column, _ ("GIMP cuts off a group’s outer effects when its layers move or change their own."),
                _ ("On OK, add a hidden _layer that prevents this"), &verdict->steady_groups);
  if (any (layers, is_locked))
    add_notice (column, _ ("A locked position or alpha channel cuts off outer effects."),
                _ ("On OK, _unlock the layer"), &verdict->unlock);
  if (any (layers, has_filter_above_style))
    add_notice (column, _ ("The style will move above the layer’s other filters."), NULL, NULL);
  if (any (layers, lacks_colors))
    add_notice (column, _ ("Effects keep their colors only in an RGB image (Image > Mode > RGB)."), NULL,
                NULL);
  return column;
}
