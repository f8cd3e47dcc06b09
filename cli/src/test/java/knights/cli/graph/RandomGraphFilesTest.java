package knights.cli.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import knights.cli.terminal.Arguments;
import knights.cli.terminal.Streams;
import knights.cli.text.InputException;
import knights.engine.board.NamedGraph;
import org.junit.jupiter.api.Test;

/** Random graphs, written in every format, come back the same or are refused. */
class RandomGraphFilesTest {
  private static final List<String> AWKWARD =
      List.of(
          "a",
          "c",
          "e",
          "p",
          "u",
          "v",
          "7",
          "07",
          "1.5",
          "#tag",
          "%",
          "New York",
          "a,b",
          "x;y",
          "(0, 1)",
          "1-2",
          "a->b",
          "é",
          "서울",
          "graph",
          "node",
          "source",
          "to",
          "NA",
          "O'Neil",
          "{",
          "k:",
          "=1",
          "<b>",
          "C^",
          "//",
          "edges");

  /** A graph in which each vertex has an edge. */
  private record Sample(List<String> names, List<int[]> edges) {
    static Sample of(Random random, List<String> pool) {
      int size = 3 + random.nextInt(7);
      List<String> names = new ArrayList<>(pool);
      Collections.shuffle(names, random);
      List<int[]> edges = new ArrayList<>();
      double density = random.nextDouble();
      for (int high = 1; high < size; high++) {
        int sure = random.nextInt(high);
        for (int low = 0; low < high; low++) {
          if (low == sure || random.nextDouble() < density) {
            edges.add(random.nextBoolean() ? new int[] {low, high} : new int[] {high, low});
          }
        }
      }
      Collections.shuffle(edges, random);
      return new Sample(names.subList(0, size), edges);
    }

    Sample from(int first) {
      return new Sample(
          IntStream.range(first, first + size()).mapToObj(it -> "" + it).toList(), edges);
    }

    int size() {
      return names.size();
    }

    boolean joins(int one, int other) {
      return edges.stream()
          .anyMatch(it -> it[0] + it[1] == one + other && it[0] * it[1] == one * other);
    }

    String name(int vertex) {
      String name = names.get(vertex);
      return name.matches("[\\pL\\d]+") && !name.matches("graph|node") ? name : '"' + name + '"';
    }

    String xml(int vertex) {
      return names.get(vertex).replace("<", "&lt;");
    }

    String pairs(BiFunction<Integer, Integer, String> form) {
      return edges.stream().map(it -> form.apply(it[0], it[1])).collect(joining());
    }

    String pairs(String form) {
      return pairs((one, other) -> form.formatted(name(one), name(other)));
    }

    String each(IntFunction<String> form) {
      return IntStream.range(0, size()).mapToObj(form).collect(joining());
    }

    String near(int vertex, int least, String between) {
      return IntStream.range(least, size())
          .filter(it -> joins(vertex, it))
          .mapToObj(this::name)
          .collect(joining(between));
    }

    String row(int vertex, String between) {
      return each(it -> (it == 0 ? "" : between) + (joins(vertex, it) ? 1 : 0));
    }

    String graph6() {
      String bits = each(high -> row(high, "").substring(0, high));
      StringBuilder text = new StringBuilder().append((char) ('?' + size()));
      for (int at = 0; at < bits.length(); at += 6) {
        text.append((char) ('?' + Integer.parseInt((bits + "00000").substring(at, at + 6), 2)));
      }
      return text + "\n";
    }

    Set<String> facts() {
      Set<String> facts = new TreeSet<>(names);
      for (int[] edge : edges) {
        facts.add(names.get(edge[0]) + "|" + names.get(edge[1]));
        facts.add(names.get(edge[1]) + "|" + names.get(edge[0]));
      }
      return facts;
    }
  }

  /** The formats by name. One that ends in 0 or 1 numbers its vertices from there. */
  private static Map<String, Function<Sample, String>> formats() {
    Map<String, Function<Sample, String>> all = new LinkedHashMap<>();
    all.put("edges", g -> g.pairs("%s %s\n"));
    all.put("edges 0", g -> g.pairs("%s %s\n"));
    all.put("weights 1", g -> g.pairs("%s\t%s\t2.5\n"));
    all.put("attributes", g -> g.pairs("%s %s {'weight': 2}\n"));
    all.put("csv", g -> "Weight,Target,Source\n" + g.pairs("3,%s,%s\n"));
    all.put("contest 1", g -> g.size() + " " + g.edges.size() + "\n" + g.pairs("%s %s\n"));
    all.put("lone size 0", g -> g.size() + "\n" + g.pairs("%s %s\n"));
    all.put("links", g -> "{\n" + g.pairs("%s <-> %s,\n") + "}\n");
    all.put("tuples", g -> "[\n" + g.pairs("(%s, %s),\n") + "]\n");
    all.put(
        "dictionary",
        g -> "{\n" + g.each(v -> g.name(v) + ": [" + g.near(v, 0, ", ") + "],\n") + "}\n");
    all.put(
        "node-link",
        g ->
            "{\"nodes\": [\n"
                + g.each(v -> "{\"id\": " + g.name(v) + "},\n")
                + "], \"links\": [\n"
                + g.pairs("{\"source\": %s, \"target\": %s},\n")
                + "]}\n");
    all.put("neighbours", g -> g.each(v -> g.name(v) + ": " + g.near(v, 0, " ") + "\n"));
    all.put("adjlist 0", g -> g.each(v -> g.name(v) + " " + g.near(v, v, " ") + "\n"));
    all.put("matrix 0", g -> g.each(v -> g.row(v, " ") + "\n"));
    all.put("numpy 0", g -> "[" + g.each(v -> "[" + g.row(v, ". ") + ".]\n") + "]\n");
    all.put(
        "named matrix",
        g ->
            g.each(v -> "," + g.name(v))
                + "\n"
                + g.each(v -> g.name(v) + "," + g.row(v, ",") + "\n"));
    all.putAll(namedFormats());
    return all;
  }

  private static Map<String, Function<Sample, String>> namedFormats() {
    Map<String, Function<Sample, String>> all = new LinkedHashMap<>();
    all.put(
        "dimacs 1", g -> "p edge " + g.size() + " " + g.edges.size() + "\n" + g.pairs("e %s %s\n"));
    all.put(
        "hcp 1",
        g -> "DIMENSION : " + g.size() + "\nEDGE_DATA_SECTION\n" + g.pairs("%s %s\n") + "-1\n");
    all.put(
        "market 1",
        g ->
            "%%MatrixMarket matrix coordinate pattern symmetric\n"
                + (g.size() + " ").repeat(2)
                + g.edges.size()
                + "\n"
                + g.pairs("%s %s\n"));
    all.put(
        "pajek",
        g ->
            "*Vertices "
                + g.size()
                + "\n"
                + g.each(v -> (v + 1) + " " + g.name(v) + "\n")
                + "*Edges\n"
                + g.from(1).pairs("%s %s\n"));
    all.put("graph6 0", Sample::graph6);
    all.put("dot", g -> "graph {\n" + g.pairs("%s -- %s\n") + "}\n");
    all.put(
        "gml",
        g ->
            "graph [\n"
                + g.each(v -> "node [ id " + v + " label " + g.name(v) + " ]\n")
                + g.from(0).pairs("edge [ source %s target %s ]\n")
                + "]\n");
    all.put(
        "graphml",
        g ->
            "<graphml><graph>\n"
                + g.each(v -> "<node id=\"" + g.xml(v) + "\"/>\n")
                + g.pairs(
                    (a, b) -> "<edge source=\"" + g.xml(a) + "\" target=\"" + g.xml(b) + "\"/>\n")
                + "</graph></graphml>\n");
    return all;
  }

  private static Sample sample(String format, Random random) {
    Sample sample = Sample.of(random, AWKWARD);
    return format.matches(".* [01]") ? sample.from(format.endsWith("0") ? 0 : 1) : sample;
  }

  /** Returns a file's vertices and edges, or null if it is refused. */
  private static Set<String> read(String text) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    var streams =
        new Streams(new ByteArrayInputStream(text.getBytes(UTF_8)), nowhere, nowhere, false, false);
    NamedGraph graph;
    try {
      graph = GraphFile.only("-", Arguments.parse("test", List.of(), new String[0]), streams);
    } catch (InputException refusal) {
      return null;
    }
    Set<String> facts = new TreeSet<>(graph.vertices());
    for (String name : graph.vertices()) {
      graph.neighbours(graph.vertex(name)).forEach(it -> facts.add(name + "|" + graph.nameOf(it)));
    }
    return facts;
  }

  @Test
  void aGraphComesBackTheSameOrIsRefused() {
    List<String> faults = new ArrayList<>();
    formats()
        .forEach(
            (format, writer) -> {
              Random random = new Random(format.hashCode());
              int read = 0;
              for (int round = 0; round < 60; round++) {
                Sample sample = sample(format, random);
                String text = writer.apply(sample);
                Set<String> facts = read(text);
                read += facts == null ? 0 : 1;
                if (facts != null && !facts.equals(sample.facts())) {
                  faults.add(text.replace("\n", " / "));
                }
              }
              if (read < 40) {
                faults.add(format + " was read only " + read + " times");
              }
            });
    assertThat(faults).isEmpty();
  }

  @Test
  void aChangedLineIsNeverIgnored() {
    List<String> faults = new ArrayList<>();
    formats()
        .forEach(
            (format, writer) -> {
              Random random = new Random(format.hashCode());
              for (int round = 0; round < 60; round++) {
                Sample sample = sample(format, random);
                List<String> lines = new ArrayList<>(writer.apply(sample).lines().toList());
                int at = random.nextInt(lines.size());
                String line = lines.remove(at);
                Set<String> without = read(String.join("\n", lines));
                // The first name or number of the line gets a slip, or the line loses its second
                // half.
                // In DOT, and in a list of bare edges, half a line may be another whole line.
                String changed =
                    random.nextBoolean() || format.matches("dot|lone.*|edges.*")
                        ? line.replaceFirst("[\\pL\\d]", "$0l")
                        : line.substring(0, line.length() / 2 + 1);
                lines.add(at, changed);
                Set<String> facts = read(String.join("\n", lines));
                if (facts != null
                    && facts.equals(without)
                    && !facts.equals(sample.facts())
                    && !changed.matches("\"(#|%|//).*")) {
                  faults.add(changed + " in " + String.join(" / ", lines));
                }
              }
            });
    assertThat(faults).isEmpty();
  }
}
