package knights.cli.graph;

import java.io.StringReader;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import org.jspecify.annotations.Nullable;

/**
 * GraphML, by the JDK's XML parser with document types switched off, so that no entity is fetched
 * or expanded.
 */
final class GraphMlReader implements GraphReader {
  private final Line all;
  private @Nullable XMLStreamReader parser;
  private boolean begun;

  GraphMlReader(List<Line> lines) {
    all = lines.get(0).withText(lines.stream().map(Line::text).collect(Collectors.joining("\n")));
  }

  @Override
  public boolean read(GraphDraft graph) {
    try {
      if (parser == null) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // With no document type, the only entities are such as &amp;, and each is one character.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        parser = factory.createXMLStreamReader(new StringReader(all.text().stripLeading()));
      }
      return read(parser, graph);
    } catch (XMLStreamException e) {
      throw lineAt(e.getLocation())
          .error("not valid XML: " + ("" + e.getMessage()).replaceFirst("(?s).*Message: ", ""));
    }
  }

  private boolean read(XMLStreamReader xml, GraphDraft graph) throws XMLStreamException {
    Set<String> nodes = new HashSet<>();
    Map<String, Line> ends = new LinkedHashMap<>();
    // The graph's edgedefault, from its start on.
    String direction = null;
    while (xml.hasNext()) {
      xml.next();
      String element = xml.hasName() && isGraphMl(xml.getNamespaceURI()) ? xml.getLocalName() : "";
      Line line = lineAt(xml.getLocation());
      if (xml.isStartElement() && !begun && !element.equals("graphml")) {
        throw line.error("this XML is not GraphML; save the graph as GraphML, GML or its edges");
      }
      begun |= xml.isStartElement();
      if (xml.isEndElement() && element.equals("graph")) {
        ends.keySet().removeAll(nodes);
        for (Map.Entry<String, Line> end : ends.entrySet()) {
          throw end.getValue().error("no node has the id " + InputException.quote(end.getKey()));
        }
        if (graph.pairs() == 0 && "directed".equalsIgnoreCase(direction)) {
          graph.declareTie(GraphDraft.Tie.ARC);
        }
        return true;
      }
      switch (xml.isStartElement() ? element : "") {
        case "graph" -> {
          if (direction != null) {
            throw line.error("a graph inside another is not supported");
          }
          direction = "" + xml.getAttributeValue(null, "edgedefault");
          graph.startsAt(line);
        }
        case "node" -> {
          nodes.add(attribute(xml, "id", line));
          graph.vertex(attribute(xml, "id", line), line);
        }
        case "edge" -> {
          String directed = xml.getAttributeValue(null, "directed");
          boolean oneWay =
              directed == null
                  ? "directed".equalsIgnoreCase(direction)
                  : directed.matches("(?i)true|1");
          GraphDraft.Tie tie = oneWay ? GraphDraft.Tie.ARC : GraphDraft.Tie.EDGE;
          graph.add(attribute(xml, "source", line), attribute(xml, "target", line), tie, line);
          ends.putIfAbsent(attribute(xml, "source", line), line);
          ends.putIfAbsent(attribute(xml, "target", line), line);
        }
        case "", "graphml", "key", "default", "data", "desc", "port" -> {}
        default -> throw line.error("the element <" + element + "> is not supported");
      }
    }
    return false;
  }

  private static boolean isGraphMl(@Nullable String namespace) {
    return namespace == null || namespace.contains("graphdrawing.org");
  }

  private static String attribute(XMLStreamReader xml, String name, Line line) {
    String value = xml.getAttributeValue(null, name);
    if (value == null) {
      throw line.error("this <" + xml.getLocalName() + "> has no " + name);
    }
    return value;
  }

  private Line lineAt(@Nullable Location location) {
    long below = location == null ? 0 : location.getLineNumber() - 1;
    return new Line(all.file(), all.number() + below, "");
  }
}
