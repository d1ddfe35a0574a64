/* What the dialog's list and controls do to a style, without a display. */
#include "dialog/editor.h"

#include "layers/modes.h"
#include "style/json.h"

static LqEditor *
new_editor (const char *effects)
{
  g_autofree char *json = g_strdup_printf ("{ 'effects': [ %s ] }", effects);
  g_autoptr (LqStyle) style = lq_style_from_json (g_strdelimit (json, "'", '"'), -1, NULL);

  return lq_editor_new (style);
}

static LqBinding
page_binding (LqEditor *editor, const char *name)
{
  return (LqBinding) { editor, editor->page, lq_schema_find (editor->page->schema, name) };
}

static void
set (LqEditor *editor, const char *name, double number)
{
  LqBinding binding = page_binding (editor, name);

  lq_binding_set_number (&binding, number);
}

/* `expected` is the parameter's value in each effect of the result, in order. */
static void
check_result (LqEditor *editor, const char *name, const char *expected)
{
  g_autoptr (LqStyle) result = lq_editor_result (editor);
  g_autoptr (GString) values = g_string_new (NULL);

  for (guint i = 0; i < result->effects->len; i++)
    g_string_append_printf (values, i ? " %g" : "%g", lq_number (result->effects->pdata[i], name));
  g_assert_cmpstr (values->str, ==, expected);
}

/* The top of the list is the top of the stack, and so the last in the style. */
static void
test_list (void)
{
  g_autoptr (LqEditor) editor =
      new_editor ("{ 'effect': 'outline', 'size': 9 }, { 'effect': 'outline', 'size': 3 }");

  check_result (editor, "size", "9 3");
  g_assert_false (lq_editor_can_move (editor, -1));
  lq_editor_move (editor, 1);
  check_result (editor, "size", "3 9");
  lq_editor_duplicate (editor);
  set (editor, "size", 5);
  check_result (editor, "size", "3 5 9");
  lq_editor_reset (editor);
  check_result (editor, "size", "3 4 9");
  lq_editor_remove (editor);
  check_result (editor, "size", "3 9");
  lq_editor_enable (editor, editor->page, FALSE);
  check_result (editor, "enabled", "1 0");
}

static void
test_global_light (void)
{
  g_autoptr (LqEditor) editor = new_editor ("{ 'effect': 'inner-shadow', 'angle': 10 }");

  lq_editor_add (editor, lq_effect_schema_find ("drop-shadow"));
  lq_editor_add (editor, lq_effect_schema_find ("bevel"));
  set (editor, "angle", 45);
  check_result (editor, "angle", "45 10 45");
  set (editor, "global-light", FALSE);
  set (editor, "angle", 70);
  check_result (editor, "angle", "45 10 70");
}

/* A white shadow in Multiply cannot show, and only then does the control say so. */
static void
test_backdrop_note (void)
{
  g_autoptr (LqEditor) editor = new_editor ("{ 'effect': 'drop-shadow', 'blend-mode': 'multiply' }");
  LqBinding mode = page_binding (editor, "blend-mode"), color = page_binding (editor, "color");

  g_assert_false (lq_mode_needs_backdrop (&editor->style->options->settings, editor->page, mode.param));
  lq_binding_set_text (&color, "#fff");
  g_assert_true (lq_mode_needs_backdrop (&editor->style->options->settings, editor->page, mode.param));
  lq_binding_set_text (&mode, "screen");
  g_assert_false (lq_mode_needs_backdrop (&editor->style->options->settings, editor->page, mode.param));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/list", test_list);
  g_test_add_func ("/editor/global-light", test_global_light);
  g_test_add_func ("/editor/backdrop-note", test_backdrop_note);
  return g_test_run ();
}
