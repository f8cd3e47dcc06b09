package knights.cli.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import knights.cli.Cli;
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
