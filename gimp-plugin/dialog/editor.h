/* The style that the dialog is editing.
 *
 * Its effects are in the order of the dialog's list, and every kind is there at least once, switched off if
 * the style lacks it. Signals, all without arguments: "changed"       a value changed; this also follows
 * "restructured" "restructured"  effects came, went or moved, so pointers to them are stale "turned" another
 * page is shown "create-layers" the user asked for Create Layers */
#pragma once

#include <glib-object.h>

#include "style/style.h"

G_DECLARE_FINAL_TYPE (LqEditor, lq_editor, LQ, EDITOR, GObject)

struct _LqEditor
{
  GObject parent;
  LqStyle *style;
  GPtrArray *unused; /* the effects that are only there to be switched on */
  LqSettings *page;  /* an effect, the style's options, or NULL for the library */
  double scale;      /* what lq_editor_set_scale last set */
  gboolean unfolded; /* whether pages show their advanced controls */
};

/* The parameter of the style that a widget edits. */
typedef struct
{
  LqEditor *editor;
  LqSettings *settings;
  const LqParam *param;
} LqBinding;

LqEditor *lq_editor_new (const LqStyle *style);

/* Starts over from `style` at the editor's scale, on the library's page. */
void lq_editor_load (LqEditor *editor, const LqStyle *style);

/* The style as it is to be stored. */
LqStyle *lq_editor_result (LqEditor *editor);
char *lq_editor_json (LqEditor *editor);

void lq_editor_show (LqEditor *editor, LqSettings *page);
void lq_editor_set_scale (LqEditor *editor, double scale);
void lq_editor_enable (LqEditor *editor, LqSettings *effect, gboolean enabled);
void lq_editor_add (LqEditor *editor, const LqSchema *schema);

/* These act on the page that is shown. `step` is -1 for up the list and 1 for down. */
gboolean lq_editor_shows_effect (LqEditor *editor);
gboolean lq_editor_can_move (LqEditor *editor, int step);
void lq_editor_move (LqEditor *editor, int step);
void lq_editor_duplicate (LqEditor *editor);
void lq_editor_remove (LqEditor *editor);
void lq_editor_reset (LqEditor *editor);

/* Setting a value switches its effect on. The light of an effect that uses the global light is the style's.
 */
double lq_binding_number (const LqBinding *binding);
const char *lq_binding_text (const LqBinding *binding);
void lq_binding_set_number (const LqBinding *binding, double number);
void lq_binding_set_text (const LqBinding *binding, const char *text);
void lq_binding_set_color (const LqBinding *binding, LqColor color);
