#include "dialog/parts.h"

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

  if (any (layers, lacks_colors))
    add_notice (column, _ ("Effects keep their colors only in an RGB image (Image > Mode > RGB)."), NULL,
                NULL);
  return column;
}
