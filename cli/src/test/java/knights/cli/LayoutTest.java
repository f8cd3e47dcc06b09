package knights.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import knights.cli.command.Command;
import org.junit.jupiter.api.Test;

/** The command line's rules in docs/architecture.md. */
class LayoutTest {
  /** Each may use only those before it. */
  private static final List<String> LAYERS =
      List.of("terminal", "text", "option", "format", "picture", "command");

  private static final JavaClasses CLI =
      new ClassFileImporter().withImportOption(LayoutTest::isProduct).importPackages("knights.cli");

  private static boolean isProduct(Location location) {
    String source =
        location.asURI().toString().replaceFirst(".*/(knights/cli/[^$.]*).*", "$1.java");
    return Files.exists(Path.of("src/main/java", source));
  }

  private static String[] packages(int layers) {
    return LAYERS.stream()
        .limit(layers)
        .map(it -> "knights.cli." + it + "..")
        .toArray(String[]::new);
  }

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    classes()
        .that()
        .resideOutsideOfPackage("knights.cli")
        .should()
        .resideInAnyPackage(packages(LAYERS.size()))
        .check(CLI);
    for (int layers = 1; layers <= LAYERS.size(); layers++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(layers))
          .should()
          .dependOnClassesThat(
              resideInAPackage("knights.cli..").and(resideOutsideOfPackages(packages(layers))))
          .check(CLI);
    }
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("knights.(**)").should().beFreeOfCycles().check(CLI);
  }

  @Test
  void onlyTheEnginesApiIsUsed() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("knights.engine.internal..")
        .check(CLI);
  }

  @Test
  void theCommandPackageHoldsEveryCommandAndNothingElse() {
    classes()
        .that()
        .resideInAPackage("..command")
        .and()
        .areTopLevelClasses()
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .beAssignableTo(Command.class)
        .check(CLI);
    classes().that().implement(Command.class).should().resideInAPackage("..command").check(CLI);
  }

  @Test
  void onlyPicturesLoadTheGraphicsLibraries() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..picture")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.awt..", "org.jfree..", "org.apache.batik..", "org.apache.pdfbox..")
        .check(CLI);
  }

  /** Reads the sources, since the other modules are not on this one's class path. */
  @Test
  void everyClassNameIsUsedOnceInTheProject() throws IOException {
    Pattern declaration =
        Pattern.compile("(?m)^ *(?:[a-z-]+ )*(?:class|record|enum|interface) ([A-Z]\\w*)");
    List<String> names = new ArrayList<>();
    for (String module : List.of("engine", "cli", "cluster", "experiments")) {
      try (var files = Files.walk(Path.of("..", module, "src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          declaration
              .matcher(Files.readString(file))
              .results()
              .forEach(it -> names.add(it.group(1)));
        }
      }
    }
    assertThat(names.stream().filter(it -> names.indexOf(it) != names.lastIndexOf(it)).distinct())
        .isEmpty();
    assertThat(names).contains("Counter", "Main");
  }
}
