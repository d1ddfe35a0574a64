/* The gradient editor, laid out as Photoshop's: opacity stops above the bar and color stops below it. A click
 * adds a stop, a drag moves it or a midpoint, and a right click removes it. */
#include <math.h>

#include "dialog/resources.h"

#define MARGIN 7
#define LANE_HEIGHT 16
#define BAR_HEIGHT 26
#define GRAB_DISTANCE 7
#define N_SAMPLES 201
#define STARTING_RAMP "#404040, #ffffff"

typedef struct
{
  LqBinding binding;
  GtkWidget *bar, *area, *color, *opacity, *position, *remove;
  gboolean on_opacities; /* which lane the chosen stop is in */
  guint chosen;
  int held_midpoint; /* the stop after the midpoint being dragged, or 0 */
  gboolean syncing;
} GradientEditor;

static LqStop *
stop_at (GArray *stops, guint index)
{
  return &g_array_index (stops, LqStop, index);
}

/* The gradient with stops in both lanes. An empty one, which means none, starts as a grey ramp. */
static LqGradient *
read_gradient (const GradientEditor *editor)
{
  const char *text = lq_binding_text (&editor->binding);
  LqGradient *gradient = lq_gradient_parse (*text ? text : STARTING_RAMP, NULL);

  if (gradient->opacities->len > 0)
    return gradient;
  for (guint i = 0; i < gradient->colors->len; i++)
    {
      const LqStop *stop = stop_at (gradient->colors, i);

      if (i == 0 || i == gradient->colors->len - 1 || stop[-1].color.a != stop->color.a
          || stop[1].color.a != stop->color.a)
        g_array_append_vals (gradient->opacities, stop, 1);
    }
  for (guint i = 0; i < gradient->colors->len; i++)
    stop_at (gradient->colors, i)->color.a = 1;
  return gradient;
}

static void
write_gradient (GradientEditor *editor, const LqGradient *gradient)
{
  g_autofree char *text = lq_gradient_to_text (gradient);

  lq_binding_set_text (&editor->binding, text);
}

static GArray *
chosen_lane (const GradientEditor *editor, const LqGradient *gradient)
{
  return editor->on_opacities ? gradient->opacities : gradient->colors;
}

static int
bar_width (const GradientEditor *editor)
{
  return gtk_widget_get_allocated_width (editor->area) - 2 * MARGIN;
}

static double
midpoint_position (const LqStop *after)
{
  return after[-1].position + after->midpoint * (after->position - after[-1].position);
}

/* `y` is the bar's edge, and `away` is 1 below it and -1 above. */
static void
draw_lane (const GradientEditor *editor, cairo_t *cr, GArray *stops, double y, double away)
{
  gboolean is_chosen_lane = editor->on_opacities == (away < 0);

  for (guint i = 0; i < stops->len; i++)
    {
      const LqStop *stop = stop_at (stops, i);
      double x = round (stop->position * bar_width (editor)), grey = 1 - stop->color.a;
      gboolean is_chosen = is_chosen_lane && i == editor->chosen;

      if (i > 0 && is_chosen_lane && (is_chosen || i == editor->chosen + 1))
        {
          cairo_arc (cr, midpoint_position (stop) * bar_width (editor), y + 4 * away, 2.5, 0, 2 * G_PI);
          lq_use_ink (editor->area, cr, 0.8);
          cairo_fill (cr);
        }
      cairo_move_to (cr, x, y);
      cairo_rel_line_to (cr, 5.5, 5.5 * away);
      cairo_rel_line_to (cr, 0, 9 * away);
      cairo_rel_line_to (cr, -11, 0);
      cairo_rel_line_to (cr, 0, -9 * away);
      cairo_close_path (cr);
      if (away < 0)
        cairo_set_source_rgb (cr, grey, grey, grey);
      else
        cairo_set_source_rgb (cr, stop->color.r, stop->color.g, stop->color.b);
      cairo_fill_preserve (cr);
      lq_use_ink (editor->area, cr, is_chosen ? 1 : 0.5);
      cairo_set_line_width (cr, is_chosen ? 2.5 : 1);
      cairo_stroke (cr);
    }
}

static double
setting_or (const GradientEditor *editor, LqRole role, double fallback)
{
  LqBinding setting = lq_binding_sibling (&editor->binding, role);

  return setting.param ? lq_binding_number (&setting) : fallback;
}

static gboolean
draw (GtkWidget *area, cairo_t *cr, const GradientEditor *editor)
{
  g_autoptr (LqGradient) gradient = read_gradient (editor);

  if (gtk_widget_has_visible_focus (area))
    gtk_render_focus (gtk_widget_get_style_context (area), cr, 0, 0, gtk_widget_get_allocated_width (area),
                      gtk_widget_get_allocated_height (area));
  cairo_translate (cr, MARGIN, LANE_HEIGHT);
  lq_paint_gradient (cr, gradient,
                     (LqInterpolation) setting_or (editor, LQ_ROLE_INTERPOLATION, LQ_INTERPOLATION_CLASSIC),
                     setting_or (editor, LQ_ROLE_SMOOTHNESS, 0), bar_width (editor), BAR_HEIGHT);
  draw_lane (editor, cr, gradient->opacities, 0, -1);
  draw_lane (editor, cr, gradient->colors, BAR_HEIGHT, 1);
  return TRUE;
}

static void
sync_editor (GtkWidget *column)
{
  GradientEditor *editor = lq_state_of (column);
  g_autoptr (LqGradient) gradient = read_gradient (editor);
  GArray *stops = chosen_lane (editor, gradient);

  editor->chosen = MIN (editor->chosen, stops->len - 1);

  const LqStop *stop = stop_at (stops, editor->chosen);

  editor->syncing = TRUE;
  lq_color_button_set (editor->color, stop->color);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (editor->opacity), 100 * stop->color.a);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (editor->position), 100 * stop->position);
  editor->syncing = FALSE;
  gtk_widget_set_visible (editor->color, !editor->on_opacities);
  gtk_widget_set_visible (editor->opacity, editor->on_opacities);
  gtk_widget_set_sensitive (editor->remove, stops->len > 1);
  gtk_widget_set_visible (editor->bar, *lq_binding_text (&editor->binding) != '\0');
  gtk_widget_queue_draw (column);
}

/* Puts `stop` among the others by its position, and chooses it. */
static void
insert_stop (GradientEditor *editor, GArray *stops, LqStop stop)
{
  editor->chosen = MIN (editor->chosen, stops->len);
  while (editor->chosen > 0 && stop_at (stops, editor->chosen - 1)->position > stop.position)
    editor->chosen--;
  while (editor->chosen < stops->len && stop_at (stops, editor->chosen)->position < stop.position)
    editor->chosen++;
  g_array_insert_val (stops, editor->chosen, stop);
}

static void
move_stop (GradientEditor *editor, GArray *stops, double position)
{
  LqStop stop = *stop_at (stops, editor->chosen);

  g_array_remove_index (stops, editor->chosen);
  stop.position = position;
  insert_stop (editor, stops, stop);
}

static void
remove_stop (GradientEditor *editor)
{
  g_autoptr (LqGradient) gradient = read_gradient (editor);
  GArray *stops = chosen_lane (editor, gradient);

  if (stops->len < 2)
    return;
  g_array_remove_index (stops, editor->chosen);
  write_gradient (editor, gradient);
}

/* Chooses the stop or takes hold of the midpoint at `position`. FALSE if there is neither. */
static gboolean
grab (GradientEditor *editor, GArray *stops, double position)
{
  double reach = (double) GRAB_DISTANCE / bar_width (editor), least = reach;

  editor->held_midpoint = 0;
  for (guint i = 0; i < stops->len; i++)
    if (fabs (stop_at (stops, i)->position - position) < least)
      {
        least = fabs (stop_at (stops, i)->position - position);
        editor->chosen = i;
      }
  for (guint i = MAX (editor->chosen, 1); least == reach && i < MIN (editor->chosen + 2, stops->len); i++)
    if (fabs (midpoint_position (stop_at (stops, i)) - position) < reach / 2)
      editor->held_midpoint = (int) i;
  return least < reach || editor->held_midpoint > 0;
}

static void
add_stop (GradientEditor *editor, LqGradient *gradient, double position)
{
  LqColor samples[N_SAMPLES];

  if (chosen_lane (editor, gradient)->len >= LQ_GRADIENT_MAX_STOPS)
    return;
  lq_gradient_sample (gradient, LQ_INTERPOLATION_CLASSIC, 0, N_SAMPLES, samples);

  LqColor color = samples[lround (position * (N_SAMPLES - 1))];

  color.a = editor->on_opacities ? color.a : 1;
  insert_stop (editor, chosen_lane (editor, gradient), (LqStop) { position, 0.5, color });
  write_gradient (editor, gradient);
}

static void
press_at (GradientEditor *editor, LqGradient *gradient, double position, const GdkEventButton *press)
{
  gboolean is_primary = press->button == GDK_BUTTON_PRIMARY;
  GArray *stops = NULL;

  editor->on_opacities = press->y < LANE_HEIGHT;
  stops = chosen_lane (editor, gradient);
  if (grab (editor, stops, position))
    {
      if (!is_primary && !editor->held_midpoint)
        remove_stop (editor);
    }
  else if (is_primary)
    add_stop (editor, gradient, position);
  sync_editor (gtk_widget_get_parent (editor->bar));
  if (press->type == GDK_2BUTTON_PRESS && !editor->on_opacities)
    gtk_button_clicked (GTK_BUTTON (editor->color));
}

static void
drag (gpointer data, double x, double y, const GdkEventButton *press)
{
  GradientEditor *editor = data;
  g_autoptr (LqGradient) gradient = read_gradient (editor);
  double position = round (200 * CLAMP ((x - MARGIN) / bar_width (editor), 0, 1)) / 200;

  if (press)
    {
      press_at (editor, gradient, position, press);
      return;
    }
  if (editor->held_midpoint)
    {
      LqStop *after = stop_at (chosen_lane (editor, gradient), editor->held_midpoint);
      double share = (position - after[-1].position) / (after->position - after[-1].position);

      after->midpoint = round (100 * CLAMP (share, 0.05, 0.95)) / 100;
    }
  else
    move_stop (editor, chosen_lane (editor, gradient), position);
  write_gradient (editor, gradient);
}

/* The arrow keys choose a stop, and Insert adds one beside it. */
static gboolean
on_key (GtkWidget *area, GdkEventKey *key, GradientEditor *editor)
{
  g_autoptr (LqGradient) gradient = read_gradient (editor);
  GArray *stops = chosen_lane (editor, gradient);
  guint other =
      editor->chosen + 1 < stops->len || editor->chosen == 0 ? editor->chosen + 1 : editor->chosen - 1;

  if (key->keyval == GDK_KEY_Left || key->keyval == GDK_KEY_Right)
    editor->chosen = MAX (0, (int) editor->chosen + (key->keyval == GDK_KEY_Left ? -1 : 1));
  else if (key->keyval == GDK_KEY_Up || key->keyval == GDK_KEY_Down)
    editor->on_opacities = key->keyval == GDK_KEY_Up;
  else if (key->keyval == GDK_KEY_Insert)
    add_stop (editor, gradient,
              other < stops->len
                  ? (stop_at (stops, editor->chosen)->position + stop_at (stops, other)->position) / 2
                  : 0.5);
  else if (key->keyval == GDK_KEY_Delete)
    remove_stop (editor);
  else
    return FALSE;
  sync_editor (gtk_widget_get_parent (editor->bar));
  return TRUE;
}

static void
on_stop_edited (GtkWidget *control, GradientEditor *editor)
{
  g_autoptr (LqGradient) gradient = read_gradient (editor);
  GArray *stops = chosen_lane (editor, gradient);

  if (editor->syncing)
    return;
  if (control == editor->color)
    stop_at (stops, editor->chosen)->color = lq_color_button_get (control);
  else if (control == editor->opacity)
    stop_at (stops, editor->chosen)->color.a =
        (float) gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control)) / 100;
  else
    move_stop (editor, stops, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control)) / 100.0);
  write_gradient (editor, gradient);
}

static GtkWidget *
new_stop_controls (GradientEditor *editor)
{
  GtkWidget *row = lq_row_new ();

  editor->color =
      lq_pack_expanding (row, lq_show_on_demand (lq_color_button_new (_ ("Stop Color"), (LqColor) { 0 })));
  editor->opacity =
      lq_pack_expanding (row, lq_show_on_demand (lq_slider_new (_ ("Opacity"), LQ_UNIT_RATIO, 1, 0, 1)));
  editor->position = lq_pack_expanding (row, lq_slider_new (_ ("Location"), LQ_UNIT_RATIO, 0, 0, 1));
  editor->remove = lq_pack (row, lq_icon_button_new (GIMP_ICON_EDIT_DELETE, _ ("Remove this stop"),
                                                     G_CALLBACK (remove_stop), editor));
  gimp_color_button_set_type (GIMP_COLOR_BUTTON (editor->color), GIMP_COLOR_AREA_FLAT);
  g_signal_connect (editor->color, "color-changed", G_CALLBACK (on_stop_edited), editor);
  g_signal_connect (editor->opacity, "value-changed", G_CALLBACK (on_stop_edited), editor);
  g_signal_connect (editor->position, "value-changed", G_CALLBACK (on_stop_edited), editor);
  return row;
}

static void
sync_use (GtkWidget *button)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), *lq_binding_text (lq_state_of (button)) != '\0');
}

static void
on_use_toggled (GtkToggleButton *button)
{
  const LqBinding *binding = lq_state_of (button);
  gboolean wanted = gtk_toggle_button_get_active (button);

  if (wanted != (*lq_binding_text (binding) != '\0'))
    lq_binding_set_text (binding, wanted ? STARTING_RAMP : "");
}

/* A gradient that can be left out has a tick box for a caption. */
static GtkWidget *
new_caption (const LqBinding *binding)
{
  if (!binding->param->may_be_empty)
    return lq_paragraph_new (_ (binding->param->label));

  GtkWidget *button = gtk_check_button_new_with_label (_ (binding->param->label));

  lq_binding_attach (button, binding, sizeof *binding);
  lq_follow (binding->editor, button, sync_use);
  g_signal_connect (button, "toggled", G_CALLBACK (on_use_toggled), NULL);
  return button;
}

GtkWidget *
lq_gradient_editor_new (const LqBinding *binding)
{
  GtkWidget *column = lq_column_new (), *top = lq_pack (column, lq_row_new ());
  GradientEditor *editor = lq_binding_attach (column, binding, sizeof *editor);

  lq_pack_expanding (top, new_caption (binding));
  lq_pack (top, lq_picker_new (binding, _ ("Gradien_ts…"), &lq_gradients));
  editor->bar = lq_pack (column, lq_column_new ());
  editor->area = lq_pack (
      editor->bar, lq_drag_area_new (200, BAR_HEIGHT + 2 * LANE_HEIGHT, G_CALLBACK (draw), drag, editor));
  gtk_widget_set_tooltip_text (editor->area,
                               _ ("Click below the bar to add a color, above it to add an opacity; "
                                  "right-click a stop to remove it"));
  gtk_widget_set_can_focus (editor->area, TRUE);
  g_signal_connect (editor->area, "key-press-event", G_CALLBACK (on_key), editor);
  lq_pack (editor->bar, new_stop_controls (editor));
  lq_show_on_demand (editor->bar);
  lq_follow (binding->editor, column, sync_editor);
  return column;
}
