/** Exact counts of tours. The two exported packages are the whole API. */
module knights.engine {
  requires it.unimi.dsi.fastutil.core;
  requires static org.jspecify;

  exports knights.engine;
  exports knights.engine.board;

  uses knights.engine.internal.frontier.store.ClusterBackEnd;
}
