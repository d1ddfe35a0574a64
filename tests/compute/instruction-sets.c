/* Every instruction set must give the scalar build's pixels, bit for bit. */
#include "compute/job.h"
#include "in-memory.h"
#include "support/by-name.h"

static void
expect_same_everywhere (const LqStyle *style)
{
  g_autoptr (Picture) layer = picture_new_artwork (75, 50);
  g_autoptr (Picture) scalar = NULL;

  g_unsetenv ("LACQUER_SIMD");
  for (LqIsa isa = 0, best = lq_choose_isa (); isa <= best; isa++)
    {
      g_setenv ("LACQUER_SIMD", lq_isa_name (isa), TRUE);
      g_assert_cmpint (lq_choose_isa (), ==, isa);

      g_autoptr (Picture) drawn = draw_in_memory (layer, style);

      if (!scalar)
        scalar = g_steal_pointer (&drawn);
      else
        g_assert_cmpfloat (picture_difference (scalar, drawn), ==, 0);
    }
}

/* The defaults, then each other value of each flag and choice, under both edge rules in turn. */
static void
test_effect (gconstpointer data)
{
  const LqSchema *schema = data;

  for (int index = -1; index < schema->n_params; index++)
    {
      const LqParam *param = &schema->params[MAX (index, 0)];
      int count = index < 0 || param->type == LQ_PARAM_FLAG ? 2
                  : param->choices                          ? lq_choice_count (param->choices)
                                                            : 0;

      for (int value = 0; value < count; value++)
        {
          g_autoptr (LqStyle) style = lq_style_new ();
          LqSettings *effect = lq_style_add (style, schema->name);

          lq_set_number (style->options, "edges", index < 0 ? value : index % 3 == 0, NULL);
          if (index >= 0)
            lq_set_number (effect, param->name, value, NULL);
          expect_same_everywhere (style);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      g_autofree char *path = g_strconcat ("/instruction-sets/", (*schema)->name, NULL);

      g_test_add_data_func (path, *schema, test_effect);
    }
  return g_test_run ();
}
