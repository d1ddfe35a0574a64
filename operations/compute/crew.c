#include "compute/crew.h"

static GMutex turn; /* held by the caller that the crew works for */
static GMutex lock; /* guards the rest */
static GCond has_work, is_done;
static LqWorker *current_worker;
static gpointer current_data;
static int n_members, n_wanted, n_working;

static gpointer
serve (gpointer unused)
{
  g_mutex_lock (&lock);
  while (TRUE)
    {
      while (n_wanted == 0)
        g_cond_wait (&has_work, &lock);
      n_wanted--;
      n_working++;
      g_mutex_unlock (&lock);
      current_worker (current_data);
      g_mutex_lock (&lock);
      if (--n_working == 0)
        g_cond_signal (&is_done);
    }
  return NULL;
}

static void
call_members (int count)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  for (GThread *member = NULL;
       n_members < count && (member = g_thread_try_new ("lacquer", serve, NULL, NULL)); n_members++)
    g_thread_unref (member);
  n_wanted = count;
  for (int i = 0; i < count; i++)
    g_cond_signal (&has_work);
}

static void
wait_for_members (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  n_wanted = 0;
  while (n_working > 0)
    g_cond_wait (&is_done, &lock);
}

void
lq_crew_distribute (int count, LqWorker *worker, gpointer data)
{
  if (count <= 1 || !g_mutex_trylock (&turn))
    {
      worker (data);
      return;
    }
  current_worker = worker;
  current_data = data;
  call_members (count - 1);
  worker (data);
  wait_for_members ();
  g_mutex_unlock (&turn);
}
