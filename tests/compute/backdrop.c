/* When a style reads a live backdrop, and that every back end lifts it off that alike. */
#include "compute/job.h"
#include "in-memory.h"
#include "style/json.h"

static LqStyle *
parse (const char *json)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (json), "'", '"');

  return lq_style_from_json (quoted, -1, NULL);
}

static void
test_read_only_when_needed (void)
{
  static const struct
  {
    gboolean is_needed;
    const char *json;
  } cases[] = {
    { FALSE, "{'effects':[{'effect':'drop-shadow','color':'#f00'},{'effect':'outline','opacity':0.5}]}" },
    { FALSE,
      "{'effects':[{'effect':'drop-shadow','blend-mode':'multiply'},{'effect':'bevel','kind':'outer'}]}" },
    { FALSE, "{'effects':[{'effect':'pattern-overlay'},{'effect':'bevel','shadow-color':'#400'}]}" },
    { FALSE, "{'effects':[{'effect':'outer-glow','blend-mode':'screen','enabled':false}]}" },
    { FALSE, "{'fill-opacity':0.5,'interior-group':true,'effects':[{'effect':'pattern-overlay'}]}" },
    { TRUE, "{'effects':[{'effect':'outer-glow','blend-mode':'screen'}]}" },
    { TRUE, "{'fill-opacity':0.5,'effects':[{'effect':'pattern-overlay'}]}" },
    { TRUE, "{'effects':[{'effect':'outline','position':'inside','blend-mode':'overlay'}]}" },
  };

  babl_init ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LqStyle) style = parse (cases[i].json);

      g_assert_cmpint (lq_style_needs_backdrop (style), ==, cases[i].is_needed);
    }
}

static Picture *
draw_with (const char *variable, const char *value, LqBackdrop use)
{
  g_autoptr (Picture) layer = picture_new_artwork (150, 100),
                      backdrop = picture_new_filled (150, 100, "#2882aa80");
  LqRenderer *renderer = lq_renderer_new ();

  picture_paint (backdrop, "#e0c020", shape_bar, 70, 50, 70, 45);
  lq_renderer_set_style (
      renderer, parse ("{'fill-opacity':0.5,'effects':[{'effect':'drop-shadow','knock-out':false},{'effect':'"
                       "outer-glow','blend-mode':'color-dodge'},{'effect':'outline','opacity':0.5}]}"));
  g_setenv (variable, value, TRUE);

  Picture *result = render_in_memory (renderer, layer, backdrop, use);

  g_unsetenv (variable);
  lq_renderer_free (renderer);
  return result;
}

static void
test_back_ends_agree (void)
{
  for (LqBackdrop use = LQ_BACKDROP_LIVE; use <= LQ_BACKDROP_LIVE_IN_LIGHT; use++)
    {
      g_autoptr (Picture) on_device = draw_with ("LACQUER_DEVICE", "opencl", use);

      for (LqIsa isa = 0; isa <= lq_choose_isa (); isa++)
        {
          g_autoptr (Picture) on_cpu = draw_with ("LACQUER_SIMD", lq_isa_name (isa), use);

          g_assert_cmpfloat (picture_difference (on_cpu, on_device), ==, 0);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/backdrop/read-only-when-needed", test_read_only_when_needed);
  g_test_add_func ("/backdrop/back-ends-agree", test_back_ends_agree);
  return g_test_run ();
}
