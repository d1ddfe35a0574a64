/* What the dialog's list and controls do to a style, without a display. */
#include "../support/by-name.h"
#include "dialog/binding.h"
#include "dialog/kept-effects.h"
#include "style/json.h"

/* The effects of each layer, ending with NULL. */
static LqEditor *
new_editor_of (const char *const *layers)
{
  g_autoptr (GPtrArray) drafts = lq_drafts_new ();

  for (; *layers; layers++)
    {
      g_autofree char *json = g_strdup_printf ("{ 'effects': [ %s ] }", *layers);
      g_autoptr (LqStyle) style = lq_style_from_json (g_strdelimit (json, "'", '"'), -1, NULL);

      lq_drafts_add (drafts, &(LqDraft) { NULL, style, TRUE });
    }
  return lq_editor_new (drafts);
}

#define new_editor(...) new_editor_of ((const char *[]) { __VA_ARGS__, NULL })

static void
add (LqEditor *editor, const LqSchema *schema)
{
  g_autoptr (LqSettings) effect = lq_default_settings (schema);

  lq_editor_add (editor, effect);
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

/* `expected` is the parameter's value in each effect of the result, in order, with bars between the layers.
 */
static void
check_result (LqEditor *editor, const char *name, const char *expected)
{
  g_autoptr (GString) values = g_string_new (NULL);

  for (guint layer = 0; layer < editor->drafts->len; layer++)
    {
      const GPtrArray *effects = ((LqDraft *) editor->drafts->pdata[layer])->style->effects;

      g_string_append (values, layer ? "|" : "");
      for (guint i = 0; i < effects->len; i++)
        g_string_append_printf (values, i ? " %g" : "%g", lq_number (effects->pdata[i], name));
    }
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

  add (editor, lq_effect_schema_find ("drop-shadow"));
  add (editor, lq_effect_schema_find ("bevel"));
  set (editor, "angle", 45);
  check_result (editor, "angle", "45 10 45");
  set (editor, "global-light", FALSE);
  set (editor, "angle", 70);
  check_result (editor, "angle", "45 10 70");
}

static void
test_several_layers (void)
{
  g_autoptr (LqEditor) editor =
      new_editor ("{ 'effect': 'outline', 'size': 9 }, { 'effect': 'outline', 'size': 3 }",
                  "{ 'effect': 'outline', 'size': 7 }", "");

  set (editor, "opacity", 0.5);
  check_result (editor, "opacity", "1 0.5|0.5|");
  lq_editor_duplicate (editor);
  check_result (editor, "size", "9 3 3|7 7|");
  set (editor, "size", 1);
  lq_editor_move (editor, 1);
  check_result (editor, "size", "9 1 3|1 7|");
  lq_editor_move (editor, 1);
  check_result (editor, "size", "1 9 3|1 7|");
  lq_editor_remove (editor);
  check_result (editor, "size", "9 3|1 7|");
  lq_editor_enable (editor, editor->page, FALSE);
  lq_editor_enable (editor, editor->page, TRUE);
  check_result (editor, "size", "9 3|1 7|3");
}

static void
change_at_random (LqEditor *editor)
{
  GPtrArray *effects = editor->style->effects;
  int step = g_test_rand_bit () ? 1 : -1, choice = g_test_rand_int_range (0, 7);
  LqSettings *page = effects->pdata[g_test_rand_int_range (0, (int) effects->len)];

  lq_editor_show (editor, page);
  if (choice == 0)
    lq_editor_enable (editor, page, !page->enabled);
  else if (choice == 1)
    lq_editor_duplicate (editor);
  else if (choice == 2)
    lq_editor_remove (editor);
  else if (choice == 3 && lq_editor_can_move (editor, step))
    lq_editor_move (editor, step);
  else if (choice == 4)
    lq_editor_set_scale (editor, g_test_rand_double_range (0.5, 2));
  else if (choice == 5)
    add (editor, page->schema);
  else if (lq_schema_find (page->schema, "opacity"))
    set (editor, "opacity", g_test_rand_double ());
  lq_editor_end_step (editor);
}

/* Undoing passes back through every state that the changes made, and redoing forward again. */
static void
test_history (void)
{
  g_autoptr (LqEditor) editor =
      new_editor ("{ 'effect': 'bevel' }", "{ 'effect': 'satin' }, { 'effect': 'bevel', 'size': 2 }");
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  g_ptr_array_add (states, lq_drafts_copy (editor->drafts));
  for (int i = 0; i < 300; i++)
    {
      change_at_random (editor);
      if (!lq_drafts_equal (editor->drafts, states->pdata[states->len - 1]))
        g_ptr_array_add (states, lq_drafts_copy (editor->drafts));
    }
  for (guint i = states->len - 1; i-- > 0;)
    {
      lq_editor_travel (editor, -1);
      g_assert_true (lq_drafts_equal (editor->drafts, states->pdata[i]));
    }
  g_assert_false (lq_editor_can_travel (editor, -1));
  for (guint i = 1; i < states->len; i++)
    {
      lq_editor_travel (editor, 1);
      g_assert_true (lq_drafts_equal (editor->drafts, states->pdata[i]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/editor/list", test_list);
  g_test_add_func ("/editor/global-light", test_global_light);
  g_test_add_func ("/editor/several-layers", test_several_layers);
  g_test_add_func ("/editor/history", test_history);
  return g_test_run ();
}
