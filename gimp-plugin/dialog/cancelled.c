#include "dialog/cancelled.h"

#include "dialog/shelf.h"
#include "image/light.h"
#include "image/thickness.h"
#include "layers/tree.h"
#include "style/json.h"

/* The style, mode and opacity. It is not saved with the image, and is no step of its history. */
#define PARASITE "lacquer-cancelled"
#define PARASITE_TYPE "(sid)"

/* NULL if the layer has none. */
static GVariant *
read_part (GimpLayer *layer)
{
  GimpParasite *parasite = gimp_item_get_parasite (GIMP_ITEM (layer), PARASITE);
  guint32 size = 0;
  gconstpointer data = parasite ? gimp_parasite_get_data (parasite, &size) : NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  g_clear_pointer (&parasite, gimp_parasite_free);
  return size > 0 ? g_variant_new_from_bytes (G_VARIANT_TYPE (PARASITE_TYPE), bytes, FALSE) : NULL;
}

static void
write_part (const LqDraft *draft)
{
  g_autofree char *json = lq_style_to_json (draft->style);
  g_autoptr (GVariant) part = g_variant_new (PARASITE_TYPE, json, draft->mode, draft->opacity);
  GimpParasite *parasite =
      gimp_parasite_new (PARASITE, 0, g_variant_get_size (part), g_variant_get_data (part));

  gimp_item_attach_parasite (GIMP_ITEM (draft->layer), parasite);
  gimp_parasite_free (parasite);
}

static void
keep_in_library (const LqDraft *draft)
{
  g_autofree char *name =
      lq_layer_is_attached (draft->layer) ? gimp_item_get_name (GIMP_ITEM (draft->layer)) : NULL;
  g_autoptr (LqStyle) style = lq_style_copy (draft->style);
  g_autoptr (GError) error = NULL;

  style->options->thickness = lq_layer_thickness (draft->layer);
  if (!lq_shelf_keep_unfinished (style, name ? name : _ ("Untitled"), &error))
    g_message ("%s", error->message);
}

void
lq_note_outcome (LqEditor *editor, gboolean accepted)
{
  /* Trying styles on is no work, but it may have come after some. */
  const GPtrArray *work = accepted ? NULL : editor->handmade;

  if (!accepted && (!work || lq_drafts_equal (work, editor->initial)))
    return;
  for (guint i = 0; i < editor->drafts->len; i++)
    {
      const LqDraft *draft = (work ? work : editor->drafts)->pdata[i];
      gboolean is_there = draft->selected && lq_layer_is_attached (draft->layer);
      g_autoptr (GVariant) former = is_there ? read_part (draft->layer) : NULL;

      if (is_there && work)
        write_part (draft);
      else if (former)
        gimp_item_detach_parasite (GIMP_ITEM (draft->layer), PARASITE);
    }
  if (work)
    keep_in_library (work->pdata[0]);
}

/* Says whether the layer had a part. */
static gboolean
restore_part (LqDraft *draft)
{
  g_autoptr (GVariant) part =
      draft->selected && lq_layer_is_attached (draft->layer) ? read_part (draft->layer) : NULL;
  const char *json = NULL;

  if (part)
    g_variant_get (part, "(&sid)", &json, &draft->mode, &draft->opacity);

  LqStyle *style = json ? lq_style_from_json (json, -1, NULL) : NULL;

  if (style)
    {
      lq_style_free (draft->style);
      draft->style = style;
    }
  return style != NULL;
}

/* The editor's drafts with the cancelled work in them, or NULL if there is none. */
static GPtrArray *
restored_drafts (LqEditor *editor)
{
  g_autoptr (GPtrArray) drafts = lq_drafts_copy (editor->drafts);
  gboolean found = FALSE;

  for (guint i = 0; i < drafts->len; i++)
    {
      LqDraft *draft = drafts->pdata[i], *first = drafts->pdata[0];

      found |= restore_part (draft);
      if (!draft->selected && !lq_light_equal (first->style, lq_editor_result (editor)->style))
        lq_style_set_light (draft->style, lq_style_light (first->style));
    }
  return found ? g_steal_pointer (&drafts) : NULL;
}

static void
restore (LqEditor *editor, GtkWidget *button)
{
  g_autoptr (GPtrArray) drafts = restored_drafts (editor);

  gtk_widget_hide (button);
  if (drafts)
    lq_editor_replace (editor, drafts);
}

GtkWidget *
lq_restore_button_new (LqEditor *editor)
{
  g_autoptr (GPtrArray) drafts = restored_drafts (editor);

  return drafts ? lq_button_new (_ ("_Bring Back the Cancelled Changes"), G_CALLBACK (restore), editor)
                : NULL;
}
