/* Script-Fu: the examples, the commands that the manual shows, every property, and another locale. */
#include <glib/gstdio.h>
#include <locale.h>

#include "driver.h"
#include "layers/filter.h"

static gboolean
run_scheme (const char *script)
{
  GimpValueArray *result =
      gimp_procedure_run (gimp_pdb_lookup_procedure (gimp_get_pdb (), "plug-in-script-fu-eval"), "run-mode",
                          GIMP_RUN_NONINTERACTIVE, "script", script, NULL);
  gboolean succeeded = GIMP_VALUES_GET_ENUM (result, 0) == GIMP_PDB_SUCCESS;

  if (!succeeded)
    g_test_message ("%s", gimp_pdb_get_last_error (gimp_get_pdb ()));
  gimp_value_array_unref (result);
  return succeeded;
}

static gboolean
evaluate (const char *example, const char *expression)
{
  g_autofree char *path = g_build_filename (g_getenv ("LACQUER_PROJECT"), "data/scripts", example, NULL);
  g_autofree char *definitions = read_text (path), *script = g_strconcat (definitions, expression, NULL);

  return run_scheme (script);
}

static void
test_title_script (void)
{
  g_assert_false (
      evaluate ("title.scm", "(lacquer-title \"I\" \"No such style\" \"title.png\" \"title.xcf\")"));
  g_assert_false (g_file_test ("title.xcf", G_FILE_TEST_EXISTS));
  g_assert_true (evaluate ("title.scm", "(lacquer-title \"I\" \"Gold\" \"title.png\" \"title.xcf\")"));

  GimpImage *image = load_image ("title.xcf");
  g_autoptr (GeglBuffer) picture = load_picture ("title.png");
  g_autoptr (GeglBuffer) expected = render_with_gegl (top_layer (image), "preset=Gold");

  g_assert_true (gimp_item_is_text_layer (GIMP_ITEM (top_layer (image))));
  g_assert_cmpint (count_filters (top_layer (image)), ==, 1);
  g_assert_cmpint (levels_from (image, expected), <=, 2);
  g_assert_cmpint (levels_from (image, picture), <=, 2);
}

static void
test_sprite_script (void)
{
  write_sprites ("pixels", 1, 32);
  g_assert_true (
      evaluate ("outline-sprites.scm", "(lacquer-outline-sprites \"pixels\" \"outlined\" \"#f00\")"));

  g_autoptr (GeglBuffer) picture = load_picture ("outlined/héros n° 0.png");
  int middle = gegl_buffer_get_width (picture) / 2;

  g_assert_cmphex (pixel_at (picture, middle + 15, middle), ==, RED);
  g_assert_cmphex (pixel_at (picture, middle + 16, middle), ==, 0);
}

/* Runs each block of code in the page, in order. */
static void
run_page (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("LACQUER_PROJECT"), "docs", name, NULL);
  g_autofree char *page = read_text (path);
  g_auto (GStrv) parts = g_strsplit (page, "```", -1);

  for (guint i = 1; i < g_strv_length (parts); i += 2)
    if (g_str_has_prefix (parts[i], "scheme\n"))
      g_assert_true (run_scheme (parts[i] + sizeof "scheme"));
    else
      {
        g_assert_true (g_str_has_prefix (parts[i], "sh\n"));
        g_assert_true (g_file_set_contents ("block.sh", parts[i] + sizeof "sh", -1, NULL));
        g_free (run_program ("sh -e block.sh"));
      }
}

/* `gegl` succeeds whatever happens, so the results must show that a style grew the picture. */
static void
test_manual (void)
{
  static const char *const results[] = { "gold.png", "outlined.png", "on-paper.png", "merged.png",
                                         "stickers/héros n° 0.png" };

  write_sprites ("sprites", 1, 64);
  g_free (run_program ("cp 'sprites/héros n° 0.png' logo.png"));
  g_free (run_program ("gegl -o paper.png -- gegl:color value=white gegl:crop width=100 height=100"));
  run_page ("scripting.md");
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    {
      g_autoptr (GeglBuffer) result = load_picture (results[i]), paper = load_picture ("paper.png");

      g_assert_cmpint (gegl_buffer_get_width (result), >, 64);
      g_assert_cmpint (levels_between (result, paper), >, 100);
    }
  assert_mentions (style_text (top_layer (load_image ("logo.xcf"))), "Chrome");
}

/* Appends a valid value in Script-Fu: another than the default, unless it is text. */
static void
append_value (GString *script, const LqParam *param)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (param->type == LQ_PARAM_CHOICE)
    g_string_append_printf (script, "\"%s\"", param->choices[param->fallback == 0].nick);
  else if (param->type == LQ_PARAM_COLOR)
    g_string_append (script, "\"#336699\"");
  else if (lq_param_is_text (param))
    g_string_append_printf (script, "\"%s\"", param->fallback_text);
  else
    g_string_append (script, g_ascii_dtostr (number, sizeof number,
                                             param->fallback == param->min ? param->min + 1 : param->min));
}

static void
check_value (GObject *config, const LqParam *param)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_assert_cmpstr (g_object_class_find_property (G_OBJECT_GET_CLASS (config), param->name) ? param->name
                                                                                           : NULL,
                   ==, param->name);
  if (param->type > LQ_PARAM_CHOICE)
    return;
  g_value_init (&value, param->type == LQ_PARAM_CHOICE ? G_TYPE_STRING
                        : param->type == LQ_PARAM_FLAG ? G_TYPE_INT
                                                       : G_TYPE_DOUBLE);
  g_object_get_property (config, param->name, &value);
  if (param->type == LQ_PARAM_CHOICE)
    g_assert_cmpstr (g_value_get_string (&value), ==, param->choices[param->fallback == 0].nick);
  else
    g_assert_cmpfloat (param->type == LQ_PARAM_FLAG ? g_value_get_int (&value) : g_value_get_double (&value),
                       !=, param->fallback);
}

/* Each effect gets a hidden layer of its own. */
static void
test_every_property (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  g_autoptr (GString) script = g_string_new (NULL);

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      GimpItem *disc = GIMP_ITEM (add_disc (image, NULL, 20, 20, 10));

      gimp_item_set_name (disc, (*schema)->name);
      gimp_item_set_visible (disc, FALSE);
      g_string_append_printf (
          script, "(gimp-drawable-append-new-filter %d \"lacquer:%s\" \"\" LAYER-MODE-REPLACE 1.0",
          gimp_item_get_id (disc), (*schema)->name);
      for (int i = 0; i < (*schema)->n_params; i++)
        {
          g_string_append_printf (script, " #:%s ", (*schema)->params[i].name);
          append_value (script, &(*schema)->params[i]);
        }
      g_string_append (script, ")\n");
    }
  g_assert_true (run_scheme (script->str));
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      g_autoptr (GPtrArray) filters =
          lq_layer_filters (gimp_image_get_layer_by_name (image, (*schema)->name), FALSE);

      g_assert_cmpuint (filters->len, ==, 1);
      for (int i = 0; filters->len > 0 && i < (*schema)->n_params; i++)
        check_value (G_OBJECT (gimp_drawable_filter_get_config (filters->pdata[0])), &(*schema)->params[i]);
    }
}

/* GIMP runs in German for this, where the decimal mark is a comma. */
static void
test_decimal_mark (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *disc = add_disc (image, NULL, 120, 90, 40);

  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  run_on ("style", disc, "style", RED_OUTLINE (5), "scale", 0.5, NULL);
  image = save_and_reopen (image);
  assert_mentions (style_text (top_layer (image)), "2.5");
  g_assert_cmpfloat_with_epsilon (shown_at (image, 120 + 42, 90) & 0xff, 128, 4);
}

static void
test_translated_menu (void)
{
  GimpProcedure *copy = gimp_pdb_lookup_procedure (gimp_get_pdb (), "plug-in-lacquer-copy");

  assert_mentions (gimp_procedure_get_menu_label (copy), "opieren");
}

void
add_german_tests (void)
{
  g_test_add_func ("/german/decimal-mark", test_decimal_mark);
  g_test_add_func ("/german/translated-menu", test_translated_menu);
}

void
add_script_tests (void)
{
  g_test_add_func ("/scripts/title", test_title_script);
  g_test_add_func ("/scripts/sprites", test_sprite_script);
  g_test_add_func ("/scripts/manual", test_manual);
  g_test_add_func ("/scripts/every-property", test_every_property);
}
