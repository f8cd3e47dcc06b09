/** Exact counts of tours, single tours, and journeys. The exported packages are the whole API. */
module knights.engine {
  requires it.unimi.dsi.fastutil.core;
  requires static org.jspecify;

  exports knights.engine;
  exports knights.engine.board;
  exports knights.engine.recurrence;
  exports knights.engine.journey;
  exports knights.engine.small;
  exports knights.engine.tour;

  uses knights.engine.internal.frontier.store.ClusterBackEnd;
}
