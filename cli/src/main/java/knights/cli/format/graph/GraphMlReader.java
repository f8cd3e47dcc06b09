package knights.cli.format.graph;

import java.io.StringReader;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import knights.cli.text.InputException;
import knights.cli.text.Line;
import org.jspecify.annotations.Nullable;

/**
 * GraphML, by the JDK's XML parser with document types switched off, so that no entity is fetched
 * or expanded. JGraphT's importers are not used, because their parser cannot be set up that way.
 */
final class GraphMlReader implements GraphReader {
  private final Line all;
  private @Nullable XMLStreamReader parser;

  GraphMlReader(Line all) {
    this.all = all;
  }

  @Override
  public boolean read(GraphDraft graph) {
    try {
      if (parser == null) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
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
      if (xml.isEndElement() && element.equals("graph")) {
        ends.keySet().removeAll(nodes);
        for (Map.Entry<String, Line> end : ends.entrySet()) {
          throw end.getValue().error("no node has the id " + InputException.quote(end.getKey()));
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
          if (directed == null ? "directed".equals(direction) : directed.matches("true|1")) {
            throw GraphDraft.directed(line);
          }
          graph.edge(attribute(xml, "source", line), attribute(xml, "target", line), line);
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
