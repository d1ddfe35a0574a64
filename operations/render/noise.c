#include "render/noise.h"

#include <math.h>

#include "render/fields.h"

/* No two lattices line up if each is turned by this from the one before. */
#define GOLDEN_ANGLE 2.399963
/* Leaves room in an int for the cells of any layer. */
#define MAX_FIRST_CELL 0x1p29

LqFlow
lq_flow (const LqFlowControls *controls, double size, double stretch, double pace)
{
  double age = controls->time * controls->speed * pace;
  double direction = lq_radians (controls->direction);

  return (LqFlow) { size,       stretch, { (float) cos (direction), (float) -sin (direction) },
                    age * size, age / 4, (int) controls->seed };
}

/* The axis at `angle` in the flow's own frame. Sets the cell of pixel (0, 0) along it, and the rest. */
static LqPair
lattice_axis (const LqFlow *flow, double angle, double fineness, int *first, float *start)
{
  double cell = flow->size / fineness;
  double along = cos (angle) / (cell * flow->stretch), across = sin (angle) / cell;
  double origin = fmod (angle - along * flow->travel, MAX_FIRST_CELL);

  *first = (int) floor (origin);
  *start = (float) (origin - floor (origin));
  return lq_turn ((LqPair) { (float) along, (float) across }, flow->heading);
}

LqOctave
lq_flow_octave (const LqFlow *flow, int index, double fineness)
{
  /* Small eddies turn over faster than large ones, and neighbouring sizes turn opposite ways. */
  double angle = (index + 1) * GOLDEN_ANGLE,
         spin = 2 * G_PI * flow->churn * sqrt (fineness) * (index % 2 ? -1 : 1);
  LqOctave octave = { .spin = { (float) cos (spin), (float) sin (spin) },
                      .seed = (int) lq_hash (index, 0, flow->seed) };

  octave.column_axis = lattice_axis (flow, angle, fineness, &octave.first_column, &octave.start.x);
  octave.row_axis = lattice_axis (flow, angle + G_PI / 2, fineness, &octave.first_row, &octave.start.y);
  return octave;
}

LqIncline
lq_flow_progress (const LqFlow *flow, LqRect box)
{
  double x = flow->heading.x, y = flow->heading.y;
  double length = MAX (fabs (x) * lq_rect_width (box) + fabs (y) * lq_rect_height (box), 1);
  double middle = (x * (box.left + box.right - 1) + y * (box.top + box.bottom - 1)) / 2;

  return (LqIncline) { (float) (x / length), (float) (y / length), (float) (0.5 - middle / length) };
}
