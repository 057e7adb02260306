package pickupbuffer;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasOwner;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;
import org.apache.avro.specific.SpecificRecordBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table of packages in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pickupbuffer");

    @ParameterizedTest
    @CsvSource({
        "rules,    ''",
        "lookup,   rules",
        "common,   rules",
        "config,   rules lookup common",
        "summary,  rules common config",
        "input,    rules lookup common config summary avro",
        "output,   rules lookup common config summary avro",
        "serving,  rules lookup common config summary input output",
        "jobs,     rules lookup common config summary avro input output",
        "pipeline, rules lookup common config summary avro input output serving jobs",
        "analysis, rules lookup common config summary input output serving jobs pipeline",
        "cli,      rules lookup common config summary input output serving pipeline analysis"
    })
    void aPackageUsesOnlyThoseListedForIt(String name, String allowed) {
        String[] packages = Arrays.stream((name + " " + allowed).trim().split(" "))
                .map(each -> "pickupbuffer." + each + "..")
                .toArray(String[]::new);
        DescribedPredicate<JavaClass> permitted = JavaClass.Predicates.resideOutsideOfPackage("pickupbuffer..")
                .or(JavaClass.Predicates.resideInAnyPackage(packages));

        classes()
                .that()
                .resideInAPackage(packages[0])
                .should()
                .onlyDependOnClassesThat(permitted)
                .check(PRODUCT);
    }

    @Test
    void theRulesNeedOnlyTheJdkAndTheErrorFunction() {
        classes()
                .that()
                .resideInAPackage("pickupbuffer.rules")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("pickupbuffer.rules", "java..", "org.apache.commons.numbers.gamma")
                .check(PRODUCT);
    }

    @Test
    void avroStaysAtTheEdges() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..rules..",
                        "..lookup..",
                        "..config..",
                        "..summary..",
                        "..serving..",
                        "..checks..",
                        "..analysis..",
                        "..cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("pickupbuffer.avro..", "org.apache.avro..")
                .check(PRODUCT);
    }

    @Test
    void noFieldOfAStoredRecordIsReachedByItsName() {
        noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it takes a field's name",
                        (JavaCall<?> call) -> call.getTargetOwner().isAssignableTo(SpecificRecordBase.class)
                                && List.of("get", "put", "hasField").contains(call.getName())))
                .check(PRODUCT);
    }

    @Test
    void theTimeComesFromTheOneClock() {
        noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it reads the system's time",
                        (JavaCall<?> call) -> call.getName().equals("currentTimeMillis")
                                || (call.getName().equals("now")
                                        && !call.getTarget().getFullName().contains("Clock"))))
                .check(PRODUCT);
    }

    @Test
    void noJobUsesAnother() {
        slices().matching("pickupbuffer.jobs.(*)")
                .should()
                .notDependOnEachOther()
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("pickupbuffer.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noResultDependsOnTheZoneRulesOfTheJdk() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(TimeZone.class, ZonedDateTime.class)
                .orShould()
                .callMethodWhere(JavaCall.Predicates.target(
                        HasOwner.Predicates.With.owner(JavaClass.Predicates.type(ZoneId.class))))
                .check(PRODUCT);
    }
}
