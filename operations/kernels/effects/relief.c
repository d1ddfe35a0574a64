#include "kernels/effects/relief-shade.h"
#include "kernels/effects/relief-surface.h"
#include "kernels/effects/relief-trace.h"
