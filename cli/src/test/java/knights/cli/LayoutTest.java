package knights.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import knights.cli.terminal.Command;
import org.junit.jupiter.api.Test;

/** The command line's rules in docs/architecture.md. */
class LayoutTest {
  /** What the commands share. Each may use only those before it. */
  private static final List<String> SHARED =
      List.of("terminal", "text", "graph", "question", "counts", "counting", "picture");

  /** The folders of the commands. */
  private static final List<String> FEATURES =
      List.of(
          "count", "sweep", "verify", "table", "plot", "tour", "journey", "judge", "recurrence");

  private static final JavaClasses CLI =
      new ClassFileImporter().withImportOption(LayoutTest::isProduct).importPackages("knights.cli");

  private static boolean isProduct(Location location) {
    String source =
        location.asURI().toString().replaceFirst(".*/(knights/cli/[^$.]*).*", "$1.java");
    return Files.exists(Path.of("src/main/java", source));
  }

  private static String[] packages(List<String> names) {
    return names.stream().map(it -> "knights.cli." + it + "..").toArray(String[]::new);
  }

  private static void usesOnly(String user, List<String> others) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(List.of(user)))
        .should()
        .dependOnClassesThat(
            resideInAPackage("knights.cli..")
                .and(resideOutsideOfPackages(packages(List.of(user))))
                .and(resideOutsideOfPackages(packages(others))))
        .check(CLI);
  }

  @Test
  void everyClassIsInAFolderThatTheManualNames() {
    classes()
        .that()
        .resideOutsideOfPackage("knights.cli")
        .should()
        .resideInAnyPackage(packages(SHARED))
        .orShould()
        .resideInAnyPackage(packages(FEATURES))
        .check(CLI);
  }

  @Test
  void whatIsSharedUsesOnlyWhatLiesBelowIt() {
    for (int layer = 0; layer < SHARED.size(); layer++) {
      usesOnly(SHARED.get(layer), SHARED.subList(0, layer));
    }
  }

  @Test
  void noCommandReachesIntoAnother() {
    for (String feature : FEATURES) {
      List<String> allowed = new ArrayList<>(SHARED);
      if (feature.equals("judge")) {
        allowed.add("journey");
      }
      usesOnly(feature, allowed);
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
  void everyCommandIsInAFeaturesFolder() {
    classes()
        .that()
        .implement(Command.class)
        .should()
        .resideInAnyPackage(packages(FEATURES))
        .check(CLI);
  }

  @Test
  void onlyPicturesLoadTheGraphicsLibraries() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..picture", "..plot")
        .and()
        .haveNameNotMatching(".*Picture(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.awt..", "org.jfree..", "org.apache.batik..", "org.apache.pdfbox..")
        .check(CLI);
  }
}
