package knights.engine;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses ENGINE =
      new ClassFileImporter()
          .importUrl(Counter.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void packagesFormNoCycle() {
    slices().matching("knights.engine.(**)").should().beFreeOfCycles().check(ENGINE);
  }

  /**
   * The root package lies on both sides of the internals: its values below, its entrances above.
   */
  @Test
  void theInternalsKnowTheValuesOfTheApiAndNotItsEntrances() {
    String entrances = "knights\\.engine\\.(Counter|Cluster|Statistics)";
    noClasses()
        .that()
        .resideInAPackage("..internal..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(entrances)
        .check(ENGINE);
    noClasses()
        .that()
        .resideInAPackage("knights.engine")
        .and()
        .haveNameNotMatching(entrances)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..internal..")
        .check(ENGINE);
  }

  @Test
  void theRootPackageHoldsOnlyTheApi() {
    classes()
        .that()
        .resideInAPackage("knights.engine")
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .bePublic()
        .check(ENGINE);
  }

  @Test
  void theChoiceOfAMethodKnowsThemOnlyThroughTheTable() {
    noClasses()
        .that()
        .haveSimpleName("MethodChoice")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..backtrack..", "..frontier..", "..subsets..")
        .check(ENGINE);
    assertThat(ENGINE.get("knights.engine.internal.count.MethodChoice").getFieldAccessesFromSelf())
        .extracting(access -> access.getName())
        .doesNotContain("BACKTRACK", "FRONTIER", "MEET", "SUBSETS");
  }

  @Test
  void methodsKeepOutOfEachOther() {
    for (String method : new String[] {"backtrack", "frontier", "subsets"}) {
      String inside = "knights.engine.internal." + method + "..";
      noClasses()
          .that(
              resideInAPackage("..internal..")
                  .and(resideOutsideOfPackages(inside, "..count", "..batch")))
          .should()
          .dependOnClassesThat()
          .resideInAPackage(inside)
          .check(ENGINE);
    }
  }

  @Test
  void countersKnowNothingOfChess() {
    noClasses()
        .that()
        .resideInAnyPackage("..backtrack..", "..frontier..", "..subsets..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("knights\\.engine\\.board\\.(Board|Piece|Shape|Question)")
        .check(ENGINE);
  }

  @Test
  void theEngineNeedsOnlyFastutilAndPrintsNothing() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("", "knights.engine..", "java..", "it.unimi.dsi..", "org.jspecify..")
        .check(ENGINE);
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(ENGINE);
  }

  @Test
  void theApiIsTheseTypesAndShowsNothingInternal() {
    var api =
        ENGINE.stream()
            .filter(type -> !type.getPackageName().contains("internal"))
            .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
            .toList();
    assertThat(api)
        .filteredOn(type -> type.getPackageName().matches(".*(tour|journey)"))
        .map(JavaClass::getSimpleName)
        .containsExactlyInAnyOrder(
            ("Fault Flaw NoTourException TourChecker Tours"
                    + " Journey JourneyPiece JourneyPipeline JourneySolver RouteListener")
                .split(" "));
    assertThat(api)
        .filteredOn(type -> !type.getPackageName().matches(".*(tour|journey)"))
        .map(JavaClass::getSimpleName)
        .containsExactlyInAnyOrder(
            ("Amounts BadInputException Builder Move NamedGraph Part Symmetry "
                    + "Answer Approximation Statistics Board Cluster ClusterException Computation Count CountException Counter Estimate Kind Method Piece Question Reason Remedy Recurrence RecurrenceFinder SequenceFit Shape SmallCounter Square")
                .split(" "));
    assertThat(api)
        .flatMap(JavaClass::getMembers)
        .filteredOn(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
        .flatMap(member -> member.getAllInvolvedRawTypes())
        .noneMatch(type -> type.getPackageName().contains("internal"));
  }
}
