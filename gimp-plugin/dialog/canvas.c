#include "dialog/canvas.h"

#include "layers/edit.h"
#include "layers/host.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "style/json.h"

#define WATCH_MILLISECONDS 200
/* GIMP counts the steps since the last save, and each undo counts back. */
#define UNSAVED_STEPS 100

typedef struct
{
  LqReadying readying;        /* its host is NULL while the layer has its own style */
  GimpDrawableFilter *drawn;  /* the filter that draws the preview */
  GimpDrawableFilter *own;    /* the layer's style, if it was on show; else NULL */
  GimpDrawableFilter *backup; /* if `own` is changed in place, a copy that is on no layer */
  GBytes *filters;            /* the filters of the layer's host, as last seen */
} Target;

typedef struct
{
  GimpImage *image;
  LqEditor *editor;
  GtkWidget *tick;
  GPtrArray *shown; /* the drafts on the canvas */
  Target *targets;  /* one for each */
  char *file_state; /* of the image's XCF file at the first preview */
  guint timer, watch;
  gint64 resting_until; /* in monotonic time */
} Canvas;

static char *
read_file_state (GimpImage *image)
{
  g_autoptr (GFile) file = gimp_image_get_xcf_file (image);
  g_autoptr (GFileInfo) info =
      file ? g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL) : NULL;

  return g_strdup (info && g_file_info_get_etag (info) ? g_file_info_get_etag (info) : "");
}

static void
mark_unsaved (GimpImage *image)
{
  gimp_image_undo_freeze (image);
  for (int i = 0; i < UNSAVED_STEPS; i++)
    {
      gimp_image_undo_group_start (image);
      gimp_image_undo_group_end (image);
    }
  gimp_image_undo_thaw (image);
}

static GBytes *
list_filters (GimpLayer *layer)
{
  GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (lq_layer_host (layer)));

  return g_bytes_new_take (filters, filters ? g_strv_length ((char **) filters) * sizeof (gpointer) : 0);
}

/* A new filter could only go on top, so a style that lies under another filter is changed in place. */
static void
put_up (Target *target, GimpLayer *layer, const char *json)
{
  GimpLayer *host = lq_layer_host (layer);
  GimpDrawableFilter *own = lq_layer_style_filter (host);

  target->own = own && gimp_drawable_filter_get_visible (own) ? own : NULL;
  target->backup = own && lq_filter_is_covered (host, own) ? lq_filter_new (host, own, NULL) : NULL;
  target->readying = lq_layer_ready (host);
  target->drawn = target->backup ? own : lq_filter_new (target->readying.host, own, NULL);
  if (target->own)
    gimp_drawable_filter_set_visible (own, FALSE);
  gimp_drawable_filter_set_visible (target->drawn, TRUE);
  lq_filter_set_json (target->drawn, json);
  lq_filter_set_canvas (target->drawn, target->readying.host);
  if (target->backup)
    lq_filter_commit (own);
  else
    gimp_drawable_append_filter (GIMP_DRAWABLE (target->readying.host), target->drawn);
  gimp_drawable_update (GIMP_DRAWABLE (host), 0, 0, -1, -1);
}

static void
take_down (Target *target, GimpLayer *layer)
{
  gboolean is_there = gimp_drawable_filter_is_valid (target->drawn);

  if (is_there && target->backup)
    {
      gimp_config_sync (G_OBJECT (gimp_drawable_filter_get_config (target->backup)),
                        G_OBJECT (gimp_drawable_filter_get_config (target->drawn)), 0);
      lq_filter_commit (target->drawn);
      gimp_drawable_filter_set_visible (target->drawn, FALSE);
    }
  if (is_there)
    gimp_drawable_filter_delete (target->backup ? target->backup : target->drawn);
  if (target->own && gimp_drawable_filter_is_valid (target->own))
    gimp_drawable_filter_set_visible (target->own, TRUE);
  lq_readying_cancel (&target->readying);
  if (lq_layer_is_attached (layer))
    gimp_drawable_update (GIMP_DRAWABLE (lq_layer_host (layer)), 0, 0, -1, -1);
  g_clear_pointer (&target->filters, g_bytes_unref);
  *target = (Target) { 0 };
}

static gboolean
needs_preview (const LqDraft *initial, const LqDraft *wanted)
{
  return !wanted->hidden && !lq_style_equal (initial->style, wanted->style);
}

/* What GIMP would record as a step. It counts that as unsaved work even while undo is frozen. */
static void
rebuild (Canvas *canvas, guint index, const LqDraft *wanted)
{
  const LqDraft *shown = canvas->shown->pdata[index];
  Target *target = &canvas->targets[index];
  gboolean was_saved = !gimp_image_is_dirty (canvas->image);
  LqEdit edit = lq_edit_begin (canvas->image, FALSE);

  if (!canvas->file_state)
    canvas->file_state = read_file_state (canvas->image);
  if (target->drawn)
    take_down (target, wanted->layer);
  if (lq_layer_is_attached (wanted->layer))
    lq_draft_blend (lq_layer_host (wanted->layer), shown, wanted);
  if (lq_layer_is_attached (wanted->layer) && needs_preview (canvas->editor->initial->pdata[index], wanted))
    {
      g_autofree char *json = lq_style_to_json (wanted->style);

      put_up (target, wanted->layer, json);
      target->filters = list_filters (wanted->layer);
    }
  lq_edit_end (&edit);
  if (was_saved)
    gimp_image_clean_all (canvas->image);
  else if (!gimp_image_is_dirty (canvas->image))
    mark_unsaved (canvas->image);
}

static void
show (Canvas *canvas, GPtrArray *drafts)
{
  if (!gimp_image_is_valid (canvas->image))
    return;
  for (guint i = 0; i < drafts->len; i++)
    {
      const LqDraft *shown = canvas->shown->pdata[i], *wanted = drafts->pdata[i];
      GimpDrawableFilter *drawn = canvas->targets[i].drawn;

      if (needs_preview (canvas->editor->initial->pdata[i], wanted) != (drawn != NULL)
          || wanted->mode != shown->mode || wanted->opacity != shown->opacity)
        rebuild (canvas, i, wanted);
      else if (drawn && !lq_style_equal (shown->style, wanted->style)
               && gimp_drawable_filter_is_valid (drawn))
        {
          g_autofree char *json = lq_style_to_json (wanted->style);

          /* Not lq_filter_commit, whose further calls would each wait for GIMP. */
          lq_filter_set_json (drawn, json);
          gimp_drawable_filter_update (drawn);
        }
    }
  g_ptr_array_ref (drafts);
  g_ptr_array_unref (canvas->shown);
  canvas->shown = drafts;
  gimp_displays_flush ();
}

/* Resting for as long as GIMP took leaves the dialog at least half of the time to follow the pointer. */
static gboolean
serve (gpointer data)
{
  Canvas *canvas = data;
  gint64 start = g_get_monotonic_time ();

  canvas->timer = 0;
  show (canvas, gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (canvas->tick)) ? canvas->editor->drafts
                                                                                : canvas->editor->initial);
  canvas->resting_until = 2 * g_get_monotonic_time () - start;
  return G_SOURCE_REMOVE;
}

static void
request (GtkWidget *tick)
{
  Canvas *canvas = lq_state_of (tick);
  gint64 wait = MAX (0, canvas->resting_until - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  if (!canvas->timer)
    canvas->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, wait, serve, canvas, NULL);
}

/* An undo in the image's window can bring back an older style, which must give way to the preview in its
 * turn. */
static gboolean
watch (gpointer data)
{
  Canvas *canvas = data;

  for (guint i = 0; i < canvas->shown->len; i++)
    {
      const LqDraft *shown = canvas->shown->pdata[i];
      g_autoptr (GBytes) filters = canvas->targets[i].drawn && lq_layer_is_attached (shown->layer)
                                       ? list_filters (shown->layer)
                                       : NULL;

      if (filters && !g_bytes_equal (filters, canvas->targets[i].filters))
        {
          rebuild (canvas, i, shown);
          gimp_displays_flush ();
        }
    }
  return G_SOURCE_CONTINUE;
}

static void
watch_while_away (GtkWindow *dialog, GParamSpec *unused, GtkWidget *tick)
{
  Canvas *canvas = lq_state_of (tick);

  if (canvas->watch)
    watch (canvas);
  g_clear_handle_id (&canvas->watch, g_source_remove);
  if (!gtk_window_is_active (dialog))
    canvas->watch = g_timeout_add (WATCH_MILLISECONDS, watch, canvas);
}

static void
on_realize (GtkWidget *tick)
{
  g_signal_connect_object (gtk_widget_get_toplevel (tick), "notify::is-active", G_CALLBACK (watch_while_away),
                           tick, 0);
}

static void
on_destroy (GtkWidget *tick, Canvas *canvas)
{
  g_autofree char *first_state = canvas->file_state, *state = NULL;

  g_signal_handlers_disconnect_by_data (tick, canvas);
  g_clear_handle_id (&canvas->timer, g_source_remove);
  g_clear_handle_id (&canvas->watch, g_source_remove);
  show (canvas, canvas->editor->initial);
  /* A file that was saved meanwhile holds the preview. */
  state = first_state && gimp_image_is_valid (canvas->image) ? read_file_state (canvas->image) : NULL;
  if (state && !g_str_equal (state, first_state))
    {
      mark_unsaved (canvas->image);
      gimp_displays_flush ();
    }
  g_ptr_array_unref (canvas->shown);
  g_free (canvas->targets);
}

GtkWidget *
lq_preview_new (GimpImage *image, LqEditor *editor)
{
  GtkWidget *tick = gtk_check_button_new_with_mnemonic (_ ("_Preview"));
  Canvas *canvas = lq_state_attach (tick, sizeof *canvas);

  *canvas = (Canvas) { image, editor, tick, g_ptr_array_ref (editor->initial),
                       g_new0 (Target, editor->initial->len) };
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tick), TRUE);
  lq_follow (editor, tick, request);
  g_signal_connect (tick, "toggled", G_CALLBACK (request), canvas);
  g_signal_connect (tick, "realize", G_CALLBACK (on_realize), canvas);
  g_signal_connect (tick, "destroy", G_CALLBACK (on_destroy), canvas);
  return tick;
}
