package knights.cli.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import knights.cli.Cli;
import knights.cli.journey.RoutePicture;
import knights.cli.tour.TourPicture;
import knights.engine.board.Board;
import knights.engine.board.Kind;
import knights.engine.board.Piece;
import knights.engine.board.Question;
import knights.engine.board.Shape;
import knights.engine.board.Square;
import knights.engine.journey.JourneySolver;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class PicturesTest {
  @TempDir Path folder;

  private Path draw(String question, String name) {
    Path file = folder.resolve(name);
    assertThat(Cli.line("tours " + question + " -o", file).exit()).isZero();
    return file;
  }

  private static int count(Path svg, String element) throws Exception {
    Document document =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
    return document.getElementsByTagName(element).getLength();
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "png", "pdf"})
  void everyRunGivesTheSameBytes(String extension) {
    String question = "5x5 --shape torus --holes a1 --limit 2";
    assertThat(draw(question, "a." + extension))
        .hasSameBinaryContentAs(draw(question + " --threads 1", "b." + extension));
  }

  @Test
  void stepsAreNumberedOnlyWhileLegible() throws Exception {
    assertThat(count(draw("8x8", "small.svg"), "circle")).isEqualTo(64);
    assertThat(count(draw("40x40", "large.svg"), "circle")).isEqualTo(2);
    assertThat(count(draw("3x4 --kind paths --limit all", "sheet.svg"), "circle"))
        .isEqualTo(16 * 12);
  }

  @Test
  void aWrappedMoveIsDrawnInTwoPieces() throws Exception {
    String ring = Files.readString(draw("1x4 --piece wazir --shape cylinder", "ring.svg"));
    assertThat(ring).containsPattern("dasharray=\"5\" d=\"M[\\d ]+l28 0M[\\d ]+l-28 0\"");
    assertThat(draw("6x6", "plain.svg")).content().doesNotContain("dasharray");
  }

  /** A king leaves a3 upwards over the left edge, and so comes down to d1 from the right. */
  @Test
  void aMoveOverATwistComesInMirrored() {
    Chessboard board = new Chessboard(Board.of(4, 4).withShape(Shape.MOEBIUS), 0, 0, 10);
    Path2D wrapped = new Path2D.Double();
    List<Square> offsets = Piece.of("king").offsets();
    assertThat(
            board.trace(new Square(1, 0), new Square(3, 3), offsets, new Path2D.Double(), wrapped))
        .isTrue();
    assertThat(wrapped.getBounds2D()).isEqualTo(new Rectangle2D.Double(0, 10, 40, 25));
    assertThat(wrapped.getCurrentPoint()).isEqualTo(new Point2D.Double(40, 30));
  }

  @ParameterizedTest
  @ValueSource(strings = {"moebius", "klein", "torus --piece queen", "klein --piece giraffe"})
  void everyMoveOfATourIsDrawnAsOne(String shape) {
    assertThat(draw("5x6 --shape " + shape, "t.svg"))
        .content()
        .contains("stroke=\"#")
        .doesNotContain("stroke=\"#c22a3a");
  }

  @Test
  void aRideBowsRoundTheSquareThatItPasses() {
    assertThat(draw("1x3 --piece rook", "ride.svg"))
        .content()
        .containsPattern("d=\"M[\\d ]+l56 0l56 0q");
  }

  @Test
  void aStepThatIsNoMoveIsRed() throws Exception {
    var picture = new TourPicture(PictureFormat.SVG, Optional.empty());
    picture.add(
        Question.of(Board.of(1, 2), Kind.PATHS), List.of(new Square(0, 0), new Square(0, 1)));
    assertThat(svg(picture)).contains("stroke=\"#c22a3a");
  }

  @Test
  void aRouteHasAColourForEachPiece() throws Exception {
    int[] numbers = {1, 9, 3, 8, 6, 7, 4, 2, 5};
    var solver = new JourneySolver();
    solver.solve(3, numbers, 0);
    var route = new RoutePicture(3, numbers, Optional.empty());
    solver.route(route);
    // Two moves of the knight and nine of the rook, and a line for each piece in the key.
    assertThat(svg(route)).contains("journey of 12 seconds, with 1 swap<");
    assertThat(svg(route).split("stroke=\"#009e73")).hasSize(1 + 2 + 1);
    assertThat(svg(route).split("stroke=\"#0072b2")).hasSize(1 + 9 + 1);
  }

  @Test
  void aPdfIsOnePageWithThePictureOnIt() throws Exception {
    try (PDDocument pdf = Loader.loadPDF(draw("3x3 --holes b2", "ring.pdf").toFile())) {
      assertThat(pdf.getNumberOfPages()).isOne();
      BufferedImage page = new PDFRenderer(pdf).renderImage(0);
      assertThat(page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth()))
          .contains(0xff14803c, 0xff3b3f45);
    }
  }

  private static String svg(Picture picture) throws Exception {
    var out = new ByteArrayOutputStream();
    PictureFormat.SVG.write(picture, out);
    return out.toString(UTF_8);
  }

  @Test
  void aPngShowsBothEndsAndTheHoles() throws Exception {
    BufferedImage image = ImageIO.read(draw("3x3 --holes b2", "ring.png").toFile());
    int width = image.getWidth();
    int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    assertThat(Arrays.stream(pixels).distinct()).contains(0xff14803c, 0xffc22a3a, 0xff3b3f45);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6x6 --limit all", "8x8 --limit 401", "3000x3000"})
  void refusesWhatDoesNotFit(String question) {
    assertThat(Cli.line("tours " + question + " -o", folder.resolve("big.png")).exit())
        .isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aTitleReplacesTheCaption() {
    Path file = folder.resolve("titled.svg");
    Cli.line("tours 5x6 -o", file, "--title", "A<B\007");
    assertThat(file).content().contains(">A&lt;B </text>").doesNotContain("tour of");
    Cli.line("tours 5x6 -o", file, "--title", "");
    assertThat(file).content().doesNotContain("<title>", "tour of", "A&lt;B");
  }

  @Test
  void aSmallBoardsPngIsLargeEnoughToPrint() throws Exception {
    assertThat(ImageIO.read(draw("5x6", "small.png").toFile()).getWidth()).isBetween(1200, 2400);
  }
}
